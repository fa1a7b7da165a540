-- The default answer's classes of some entities.
select
    entity_classes.label,
    entities.name as instance,
    entity_classes.frequency,
    entity_classes.probability as score
from entity_classes
inner join entities using (entity_id)
where entity_id in (select unnest($ids::bigint[]));
