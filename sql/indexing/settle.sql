-- Notes the files that are wholly stored, and what each holds.
create or replace temporary table held_documents as
select
    document_number,
    place
from seen
semi join settled_files using (source)
inner join documents using (source, document_id)
where place is not null;

delete from suchas_missing
where document_number in (select held_documents.document_number from held_documents);

delete from suchas_places
where document_number in (select held_documents.document_number from held_documents);

insert into suchas_places
select * from held_documents
order by document_number;

delete from input_files
where source in (select settled_files.source from settled_files);

insert into input_files by name
select * from settled_files;
