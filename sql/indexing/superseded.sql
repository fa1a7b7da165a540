create or replace temporary table doomed_documents as
select document_number
from documents
qualify document_number < max(document_number) over (partition by source, document_id);
