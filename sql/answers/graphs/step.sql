-- One more step along the facts, in either direction.
insert into reached
select unnest([subject_id, object_id])
from wanted_facts
where subject_id in (from reached) or object_id in (from reached)
except
select entity_id from reached;
