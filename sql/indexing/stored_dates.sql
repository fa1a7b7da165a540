-- Gives documents the dates that were found in their metadata.
update documents
set date = stored_dates.date
from stored_dates
where documents.document_number = stored_dates.document_number and stored_dates.date is not null;
