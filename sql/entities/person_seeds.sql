-- A document about one of several people of one name: their titles differ, and no class is shared.
with openings as materialized (
    select
        extractions.instance,
        extractions.document_number,
        documents.title,
        regexp_extract(documents.title, ' \(([^()]+)\)$', 1) as qualifier,
        head_noun(extractions.label) as noun
    from extractions
    inner join documents
        on
            extractions.document_number = documents.document_number
            and extractions.instance = name_in(documents.title)
    where
        extractions.sort = 'named person' and extractions.opens_document
        and contains(extractions.instance, ' ')
),

things as (
    select * from stated_sorts
    where family != 'person'
),

people as materialized (
    select * from openings
    anti join things using (instance, document_number)
    qualify max(qualifier) over (partition by instance) != ''
),

-- One whom other documents often describe may have no document at all.
passing as materialized (
    select
        instance,
        document_number,
        head_noun(label) as noun
    from extractions
    semi join people using (instance)
    anti join openings using (instance, document_number)
    anti join things using (instance, document_number)
    qualify count(distinct document_number) over (partition by instance) >= 3
),

distinguished as (
    select instance from (
        select
            instance,
            count(distinct title) as titles
        from people
        group by instance, noun
    )
    group by instance
    having max(titles) = 1
),

flagged as (
    select
        *,
        (instance, noun) in (select (passing.instance, passing.noun) from passing)
        or qualifier = '' and instance in (select passing.instance from passing) as is_well_known
    from people
),

seeds as (
    select
        instance,
        document_number,
        if(bool_or(is_well_known), 'person', 'titled ' || title) as sense,
        coalesce(nullif(qualifier, ''), min(noun)) as noun,
        true as opens
    from flagged
    group by instance, title, qualifier, document_number
    union all
    select
        instance,
        document_number,
        'person' as sense,
        min(noun) as noun,
        false as opens
    from passing
    group by instance, document_number
)

select
    *,
    'person' as family,
    'person' as sort,
    'person' as kind
from seeds
semi join distinguished using (instance)
qualify min(sense) over (partition by instance) != max(sense) over (partition by instance);
