update documents set source = new_source, document_id = new_id
from claims
where documents.document_number = claims.document_number;

-- A file's old faults are not news at its new place.
insert into earlier_skips by name
select skipped.* replace (new_source as source)
from skipped
inner join moved_sources on skipped.source = moved_sources.old_source;
