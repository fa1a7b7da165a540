-- The ends of the edges, and the entities that a walk started from. Each format has the columns.
create or replace temporary table graph_nodes as
with ends as materialized (
    select unnest([start_id, end_id]) as id from graph_edges
    union
    select entity_node(entity_id) from reached
),

shown as (
    select * from entities
    where entity_id in (select node_entity(ends.id) from ends)
),

names as (
    select
        entity_id,
        list_sort(list({ 'rarity': -mentions, 'name': name })) as all_names
    from entity_names
    semi join shown using (entity_id)
    group by entity_id
)

select
    entity_node(entity_id) as id,
    'entity' as type,
    title as label,
    name,
    kind,
    mentions::bigint as mentions,
    nullif(
        list_filter(list_transform(all_names, lambda own: own['name']), lambda own: own != name), []
    ) as other_names
from shown
left join names using (entity_id)
union all by name
select
    class_node(label) as id,
    'class' as type,
    label,
    label as name
from graph_classes
where id in (from ends)
order by type desc, label asc;
