-- The relations of the graph's facts.
select distinct
    'relation:' || turtle_name(label) as predicate,
    label
from graph_edges
where type = 'fact'
order by label;
