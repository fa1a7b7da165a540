-- How many documents are missing, the source of the first, and whether a named file has any.
select
    count(*) as documents,
    min(source) as first_source,
    coalesce(bool_or(source in (select named_files.source from named_files)), false) as is_named
from documents
semi join suchas_missing using (document_number);
