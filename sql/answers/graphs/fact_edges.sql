-- The wanted facts; after a walk, those between the entities that it reached.
select
    entity_node(subject_id) as start_id,
    entity_node(object_id) as end_id,
    'fact' as type,
    relation as label,
    wanted_facts.* exclude (subject_id, object_id),
    null::varchar as instance,
    null::varchar as class_label
from wanted_facts
where not $is_walk::boolean or (subject_id in (from reached) and object_id in (from reached))
order by relation, subject, object;
