-- A name of the main entity of a touched name, as it was.
select
    old_known_names.*,
    old_found_entities.name as instance
from old_known_names
inner join old_found_entities using (entity_id)
where old_found_entities.is_main;
