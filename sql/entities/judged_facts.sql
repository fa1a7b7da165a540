-- A fact as its verdict leaves it. A right one that the text lacks counts once, and is worded as
-- most of its relation are.
-- Skipped if fact_verdicts is empty.
with entities as materialized (
    select * from main_entities
    where instance in (
        select unnest([fact_verdicts.subject, fact_verdicts.object]) from fact_verdicts
    )
),

scored as (
    select * from fact_scores
    semi join fact_verdicts using (relation, subject, object)
),

usual as (
    select distinct on (relation)
        relation,
        form
    from fact_scores
    semi join fact_verdicts using (relation)
    group by relation, form
    order by relation asc, count(*) desc, form asc
)

select
    relation,
    subject,
    object,
    coalesce(scored.frequency, 1) as frequency,
    fact_verdicts.is_right::int as probability,
    coalesce(scored.form, usual.form, fact_verdicts.form) as form,
    scored.first_year,
    scored.last_year,
    coalesce(scored.is_former, false) as is_former,
    coalesce(scored.subject_id, subjects.entity_id, id_of(subject)) as subject_id,
    coalesce(scored.object_id, objects.entity_id, id_of(object)) as object_id,
    scored.frequency is null as is_added,
    fact_verdicts.is_twin
from fact_verdicts
left join scored using (relation, subject, object)
left join usual using (relation)
left join entities as subjects on subject = subjects.instance
left join entities as objects on object = objects.instance
where fact_verdicts.is_right or scored.frequency is not null
order by relation, subject, object;
