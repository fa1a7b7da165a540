-- The new rows about a document, source or name that the text lacks.
with written as (
    select lookup_key(without_designator(found_names.name)) as lookup_key
    from found_names
    where
        found_names.mentions > 0 and found_names.entity_id in (
            select own.entity_id from found_names as own
            where own.lookup_key in (select lookup_key(given.name) from given)
        )
)

select
    line,
    case
        when document_id not in (select documents.document_id from documents)
            then format('the document "{}"', document_id)
        when source is not null and not exists (from documents_in(given.source))
            then format('the source "{}"', source)
        when lookup_key(without_designator(name)) not in (from written) then format('"{}"', name)
    end as what
from given
where what is not null
order by line;
