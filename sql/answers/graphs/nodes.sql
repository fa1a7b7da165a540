-- The ends of the edges, and the entities that a walk started from. Each format has the columns.
create or replace temporary table graph_nodes as
with ends as (
    select unnest([start_id, end_id]) as id from graph_edges
    union
    select entity_node(entity_id) from reached
),

shown as (
    select * from entities
    where entity_node(entity_id) in (from ends)
),

names as (
    select
        entity_id,
        list(entity_names.name order by entity_names.mentions desc, entity_names.name asc)
            as other_names
    from entity_names
    inner join shown using (entity_id)
    where entity_names.name != shown.name
    group by entity_id
),

class_labels as (
    select label from entity_classes
    union
    select unnest([label, parent]) from taxonomy
)

select
    entity_node(entity_id) as id,
    'entity' as type,
    title as label,
    name,
    kind,
    mentions::bigint as mentions,
    other_names
from shown
left join names using (entity_id)
union all by name
select
    class_node(label) as id,
    'class' as type,
    label,
    label as name
from class_labels
where id in (from ends)
order by type desc, label asc;
