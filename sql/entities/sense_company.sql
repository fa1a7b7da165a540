-- A shared name in a document, a sense, and how well the names near it suit that sense.
-- A name counts if the sense's own documents have it, or if it is a thing of the same noun.
with company as materialized (
    select * from (
        select
            shared_places.instance,
            shared_places.document_number,
            hash(name_mentions.name) as form_hash
        from name_mentions
        inner join shared_places using (sentence_id)
        where abs(name_mentions.first - shared_places.first) < 30
        union
        select
            shared_uses.instance,
            shared_uses.document_number,
            unnest(document_contexts.context[:8]) as form_hash
        from shared_uses
        inner join document_contexts using (document_number)
    )
    anti join shared_names using (instance, form_hash)
),

spread as (
    select
        instance,
        form_hash,
        count(*) as documents
    from company
    group by all
),

profiles as (
    select
        instance,
        sense_seeds.sense,
        company.form_hash,
        count(*) as times
    from company
    inner join sense_seeds using (instance, document_number)
    group by all
),

nouns as (
    select distinct on (instance)
        instance,
        if(sort in ('person', 'work'), noun, sort) as type
    from stated_sorts
    group by instance, type
    order by instance asc, count(*) desc, type asc
),

fellows as (
    select
        hash(nouns.instance) as form_hash,
        nouns.type
    from nouns
),

weighed as (
    select
        instance,
        sense,
        form_hash,
        0.5 * ln(1 + profiles.times / (senses.seeds + 3) * (senses.documents + 20) / spread.documents)
            as weight
    from spread
    inner join profiles using (instance, form_hash)
    inner join senses using (instance, sense)
    union all
    select
        instance,
        senses.sense,
        form_hash,
        0.6 as weight
    from spread
    inner join fellows using (form_hash)
    inner join senses using (instance)
    where fellows.type = if(senses.sort in ('person', 'work'), senses.noun, senses.sort)
)

select
    instance,
    company.document_number,
    weighed.sense,
    sum(weighed.weight::decimal(8, 3)) as weight
from company
inner join weighed using (instance, form_hash)
group by all;
