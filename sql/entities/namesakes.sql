-- The entity that an instance stands for in a document, where that is not its main one.
-- Skipped if document_titles is empty.
select
    document_titles.instance,
    document_titles.document_number,
    found_entities.entity_id
from found_entities
inner join document_titles using (title)
where not (found_entities.is_main and found_entities.name = document_titles.instance)
order by document_titles.instance;
