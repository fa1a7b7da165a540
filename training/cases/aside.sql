-- The teacher and the scorer learn nothing from a quarter of the documents.
create or replace temporary macro is_set_aside(document_id) as
md5(document_id)[1] in ('0', '1', '2', '3');
