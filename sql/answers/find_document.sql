-- A whole file's id is its absolute path, which the user may give as a relative one.
select
    document_number,
    source
from documents
where
    (document_id = $id or document_id = $path and source = $path)
    and ($source::varchar is null or document_number in (from documents_in($source::varchar)))
order by source;
