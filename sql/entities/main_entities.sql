-- An instance, and the entity that it stands for unless its document means a namesake.
-- Streamed, since it only picks columns.
select
    name as instance,
    hash(name) as instance_id,
    entity_id
from found_entities
where is_main;
