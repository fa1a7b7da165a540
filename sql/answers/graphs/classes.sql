-- The classes that the graph may have: those of its members' edges, or all of the taxonomy too.
create or replace temporary table graph_classes as
select class_label as label from bare_edges
where type = 'instance'
union
select unnest([label, parent]) from taxonomy
where $is_whole::boolean;
