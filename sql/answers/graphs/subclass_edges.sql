-- The taxonomy; in a graph that is cut, its links between the classes that are there.
insert into graph_edges by name
with present as (
    select graph_classes.label from graph_classes
    where class_node(graph_classes.label) in (select graph_edges.end_id from graph_edges)
)

select
    class_node(taxonomy.label) as start_id,
    class_node(parent) as end_id,
    'subclass' as type,
    'subclass of' as label
from taxonomy
where $is_whole::boolean or (taxonomy.label in (from present) and parent in (from present))
order by taxonomy.label, parent;
