-- The edges, with the three terms of each one's triple.
select
    turtle_node(graph_edges.start_id, starts.name) as subject,
    case graph_edges.type
        when 'instance' then 'rdf:type'
        when 'subclass' then 'rdfs:subClassOf'
        else 'relation:' || turtle_name(graph_edges.label)
    end as predicate,
    turtle_node(graph_edges.end_id, ends.name) as object,
    graph_edges.* exclude (start_id, end_id, type, label)
from graph_edges
inner join graph_nodes as starts on graph_edges.start_id = starts.id
inner join graph_nodes as ends on graph_edges.end_id = ends.id
order by graph_edges.rowid;
