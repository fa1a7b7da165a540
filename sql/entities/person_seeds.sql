-- A document about one of several people of one name: their titles differ, and no class is shared.
with things as (
    select * from stated_sorts
    where family != 'person'
),

openings as materialized (
    select
        extractions.instance,
        extractions.document_number,
        documents.title,
        regexp_extract(documents.title, ' \(([^()]+)\)$', 1) as qualifier,
        head_noun(extractions.label) as noun
    from extractions
    inner join
        documents
        on
            extractions.document_number = documents.document_number
            and extractions.instance = name_in(documents.title)
    anti join things
        on
            extractions.instance = things.instance
            and extractions.document_number = things.document_number
    where
        extractions.sort = 'named person' and contains(extractions.cues, 'opens the document')
        and contains(extractions.instance, ' ')
),

distinguished as (
    select instance from (
        select
            instance,
            count(distinct title) as titles
        from openings
        group by instance, noun
    )
    group by instance
    having max(titles) = 1
)

select
    instance,
    'titled ' || title as sense,
    document_number,
    'person' as family,
    'person' as sort,
    coalesce(nullif(qualifier, ''), min(noun)) as noun,
    'person' as kind,
    true as opens
from openings
semi join distinguished using (instance)
group by instance, title, qualifier, document_number
qualify min(title) over (partition by instance) != max(title) over (partition by instance);
