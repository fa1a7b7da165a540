-- An update would hold every row in memory until the commit.
create or replace temporary table relocated as
select documents.* replace (new_source as source, new_id as document_id)
from documents
inner join claims using (document_number);

delete from documents
where document_number in (select relocated.document_number from relocated);

insert into documents by name
select * from relocated;

-- A file's old faults are not news at its new place.
insert into earlier_skips by name
select skipped.* replace (new_source as source)
from skipped
inner join moved_sources on skipped.source = moved_sources.old_source;
