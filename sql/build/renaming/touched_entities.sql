-- The id that an entity of a touched name had, or has now.
select entity_id from old_found_entities
union
select entity_id from found_entities
union
select id_of(instance) as entity_id from touched_names;
