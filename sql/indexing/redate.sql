-- A document that was read again takes the date that it has now. Its text need not be tagged again.
update documents
set date = seen.date
from seen
where
    documents.source = seen.source
    and documents.document_id = seen.document_id
    and seen.place is not null
    and documents.date is distinct from seen.date;
