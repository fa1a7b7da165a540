-- The entities that one more step along the facts reaches, in either direction.
select object_id from wanted_facts
where subject_id in (from reached)
union
select subject_id from wanted_facts
where object_id in (from reached)
except
select entity_id from reached;
