-- A lesser sense of a name that is an entity under another name.
select
    titled_senses.instance,
    titled_senses.sense,
    coalesce(renames.instance, old_found_entities.name) as name
from titled_senses
inner join old_found_entities on titled_senses.sense = old_found_entities.entity_id
left join renames on old_found_entities.name = renames.old_instance
where old_found_entities.name != titled_senses.instance;
