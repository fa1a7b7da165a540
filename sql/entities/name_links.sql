-- A name that stands for another, and how that was found.
-- A document supports a proposal if it has the other name too, or a name that is twenty times as
-- common in the other's documents as elsewhere. Samples of documents keep this linear.
with proposals as materialized (
    select * from proposed_people
    union all
    select * from proposed_surnames
    union all
    select * from proposed_acronyms
    union all
    select * from proposed_cuts
    union all
    select * from proposed_spellings
    union all
    select * from stated_aliases
    union all
    select * from bracketed_aliases
),

doubted as materialized (
    select distinct
        key_id,
        target_id
    from proposals
    where least_support > 0
),

wanted as materialized (
    select
        form,
        key_id
    from keyed_forms
    where key_id in (select unnest([doubted.key_id, doubted.target_id]) from doubted)
),

document_keys as materialized (
    select distinct
        document_forms.document_number,
        wanted.key_id
    from document_forms
    inner join wanted using (form)
),

sampled as materialized (
    select
        document_keys.key_id,
        min_by(document_number, document_contexts.draw, 100) as documents
    from document_keys
    inner join document_contexts using (document_number)
    group by document_keys.key_id
),

spread as (
    select
        word,
        count(*) / ((select count(*) from document_contexts) + 1000) as share
    from (select unnest(context) as word from document_contexts)
    group by word
),

associates as (
    select
        target_id,
        word
    from (
        select
            own.key_id as target_id,
            own.size,
            unnest(document_contexts.context) as word
        from (
            select
                key_id,
                len(documents) as size,
                unnest(documents) as document_number
            from sampled
            semi join doubted on sampled.key_id = doubted.target_id
        ) as own
        inner join document_contexts using (document_number)
    )
    inner join spread using (word)
    group by target_id, word
    having count(*) / any_value(size) >= 20 * any_value(share)
),

tried as materialized (
    select
        doubted.*,
        unnest(sampled.documents[:20]) as document_number
    from doubted
    inner join sampled using (key_id)
),

supporting as (
    select
        key_id,
        target_id,
        document_number
    from (
        select
            tried.*,
            unnest(document_contexts.context) as word
        from tried
        inner join document_contexts using (document_number)
    )
    semi join associates using (target_id, word)
    where (key_id, word) not in (select (wanted.key_id, hash(wanted.form)) from wanted)
    union
    select tried.*
    from document_keys
    inner join tried
        on
            document_keys.key_id = tried.target_id
            and document_keys.document_number = tried.document_number
),

supports as (
    select
        key_id,
        target_id,
        count(supporting.document_number) / count(*) as support
    from tried
    left join supporting using (key_id, target_id, document_number)
    group by all
)

select distinct on (key_id)
    key_id,
    target_id,
    proposals.way,
    supports.support
from proposals
left join supports using (key_id, target_id)
where coalesce(supports.support, 0) >= proposals.least_support
order by key_id asc, supports.support desc nulls first, target_id asc, proposals.way asc;
