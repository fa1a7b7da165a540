-- A walk starts from the entities that have some names, less their namesakes that are not meant.
insert into reached
select entity_id
from entities
where
    name in (select unnest($names::varchar[]))
    and not list_contains($others::bigint[], entity_id);
