-- The classes of the graph's entities. A graph of some relations has only those that are asked for.
select
    entity_node(entity_id) as start_id,
    class_node(entity_classes.label) as end_id,
    'instance' as type,
    'instance of' as label,
    entity_classes.probability,
    entity_classes.frequency,
    entities.name as instance,
    entity_classes.label as class_label
from entity_classes
inner join entities using (entity_id)
where
    (not $is_walk::boolean or entity_id in (from reached))
    and case
        when $labels::varchar[] is null then $relations::varchar[] is null
        else entity_id in (from wanted_members) and class_label in (from subclasses($labels))
    end
    and ($relations::varchar[] is null or entity_node(entity_id) in (
        select unnest([bare_edges.start_id, bare_edges.end_id]) from bare_edges
    ))
order by class_label, entities.title;
