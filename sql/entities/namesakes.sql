-- The entity that a name stands for in a document, where that is not its main one.
select
    document_names.instance,
    document_names.document_number,
    found_entities.entity_id
from document_names
inner join found_entities on document_names.instance = found_entities.name
where not found_entities.is_main;
