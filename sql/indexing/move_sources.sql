-- Gives the documents of each of moved_sources their new source.
-- An update would hold every row in memory until the commit.
create or replace temporary table relocated as
select
    documents.* replace (
        new_source as source, if(document_id = old_source, new_source, document_id) as document_id
    )
from documents
inner join moved_sources on documents.source = moved_sources.old_source;

delete from documents
where document_number in (select relocated.document_number from relocated);

insert into documents by name
select * from relocated;

-- What was noted of the file goes with them, unless the new source has notes of its own.
create or replace temporary table moved_notes as
select distinct on (new_source) *
from moved_sources
where new_source not in (select input_files.source from input_files);

update skipped set source = new_source
from moved_notes
where skipped.source = moved_notes.old_source;

update input_files set source = new_source
from moved_notes
where input_files.source = moved_notes.old_source;

delete from skipped
where source in (select moved_sources.old_source from moved_sources);

delete from input_files
where source in (select moved_sources.old_source from moved_sources);
