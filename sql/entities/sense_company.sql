-- A shared name in a document, a sense, and how well the names near it suit that sense.
-- A name counts if the sense's own documents have it, or if it is a thing of the same noun.
-- Skipped if sense_seeds is empty.
with spread as (
    select
        instance,
        form_hash,
        count(*) as documents
    from shared_company
    group by all
),

profiles as (
    select
        instance,
        firm_seeds.sense,
        shared_company.form_hash,
        count(*) as times
    from shared_company
    inner join firm_seeds using (instance, document_number)
    group by all
),

weighed as (
    select
        instance,
        sense,
        form_hash,
        0.5
        * ln(1 + profiles.times / (senses.seeds + 3) * (senses.documents + 20) / spread.documents)
            as weight
    from spread
    inner join profiles using (instance, form_hash)
    inner join senses using (instance, sense)
    union all
    select
        spread.instance,
        senses.sense,
        spread.form_hash,
        0.6 as weight
    from spread
    inner join usual_sorts on spread.form_hash = hash(usual_sorts.instance)
    inner join senses on spread.instance = senses.instance
    where
        usual_sorts.sort = senses.sort
        and (senses.sort not in ('person', 'work') or usual_sorts.noun = senses.noun)
)

select
    instance,
    shared_company.document_number,
    weighed.sense,
    sum(weighed.weight::decimal(8, 3)) as weight
from shared_company
inner join weighed using (instance, form_hash)
group by all;
