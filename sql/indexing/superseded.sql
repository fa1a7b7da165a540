-- Of documents with one key, the newest stays, and takes the place of the others.
create or replace temporary table doomed_documents as
select
    document_number,
    max(document_number) over (partition by source, document_id) as newest
from documents
qualify document_number < newest;

insert into suchas_places
select
    newest,
    min(place) as place
from doomed_documents
inner join suchas_places using (document_number)
where newest not in (select placed.document_number from suchas_places as placed)
group by newest;
