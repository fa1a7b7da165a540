-- A mention or a pointer, as one end of a noun relation.
-- Streamed, since it only joins two tables end to end.
select * from pointers
union all by name
select * from named_spans
anti join pointers using (first, last);
