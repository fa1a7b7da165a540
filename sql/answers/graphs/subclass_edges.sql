-- The taxonomy; in a graph that is cut, its links between the classes that are there.
insert into graph_edges by name
with present as (select distinct end_id from graph_edges)

select
    class_node(taxonomy.label) as start_id,
    class_node(parent) as end_id,
    'subclass' as type,
    'subclass of' as label
from taxonomy
where $is_whole::boolean or (start_id in (from present) and class_node(parent) in (from present))
order by taxonomy.label, parent;
