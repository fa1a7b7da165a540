-- The tables that a graph is gathered in. Every format writes the columns of graph_edges.
create or replace temporary table graph_edges (
    start_id varchar,
    end_id varchar,
    type varchar,
    label varchar,
    wording varchar,
    probability double,
    frequency bigint,
    first_year integer,
    last_year integer,
    is_former boolean,
    sentence varchar,
    guess varchar,
    document_title varchar,
    document_date date,
    document_source varchar,
    document_id varchar,
    page integer
);

create or replace temporary table reached (entity_id bigint);

create or replace temporary macro entity_node(entity_id) as 'e' || entity_id;

create or replace temporary macro node_entity(id) as if(id[1] = 'e', id[2:]::bigint, null);

create or replace temporary macro class_node(label) as 'c' || id_of(label);
