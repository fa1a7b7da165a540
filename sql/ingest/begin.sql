-- The documents that the file will hold once the batches under way are stored.
create or replace temporary table seen as
select
    source,
    document_id,
    title,
    digest,
    null::bigint as line,
    false as was_read
from documents;
