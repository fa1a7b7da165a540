-- An entity's facts in both directions, the best attested first. The second of a relation counts
-- half and the third a third, so that a long line of presidents does not crowd out the capital.
with votes as (
    select
        relation,
        subject,
        object,
        sense,
        count(*) as votes
    from own_extractions
    group by all
),

-- A fact is of the namesake that most of its evidence is about. To count that again for one name is
-- far quicker than to scan fact_scores.
elected as (
    select distinct on (relation, subject, object) * from votes
    order by relation asc, subject asc, object asc, votes desc, sense asc nulls first
),

counts as (
    select
        relation,
        subject,
        object,
        count(distinct text_hash) as frequency,
        count(*) filter (not is_twin) as times_said,
        bool_or(is_twin) as has_twin,
        bool_and(is_past) as is_past,
        min(first_year) as first_year,
        max(last_year) as last_year,
        is_former_by(is_former, documents.date) as is_former
    from documents
    inner join own_extractions using (document_number)
    inner join elected using (relation, subject, object)
    where
        elected.sense is not distinct from $sense::bigint
        and (not $is_cut::boolean or document_number in (from chosen_documents))
    group by all
    union all by name
    -- A fact that only a verdict gives is of the name's main entity, and in no document.
    select
        relation,
        subject,
        object,
        frequency,
        1 - is_twin::int as times_said,
        is_twin as has_twin,
        false as is_past
    from judged_facts
    where is_added and $sense::bigint is null and not $is_cut::boolean
),

worded as materialized (
    select
        counts.* replace (
            if($is_cut::boolean, counts.first_year, scored_facts.first_year) as first_year,
            if($is_cut::boolean, counts.last_year, scored_facts.last_year) as last_year,
            if($is_cut::boolean, counts.is_former, scored_facts.is_former) as is_former
        ),
        scored_facts.probability,
        scored_facts.form,
        scored_facts.form = 'noun' and counts.times_said > 0 as is_office
    from scored_facts
    inner join counts using (relation, subject, object)
    where
        (scored_facts.subject = $name or scored_facts.object = $name)
        and scored_facts.probability >= coalesce($least::double, default_fact_probability())
),

-- "Ruiz founded Parallax" and "Ruiz is the founder of Parallax" are one, in its commoner wording.
candidates as (  -- noqa: ST03
    select worded.* from worded
    anti join worded as twins
        on
            worded.subject = twins.object and worded.object = twins.subject
            and worded.probability = twins.probability and (worded.has_twin or twins.has_twin)
            and (worded.times_said, worded.relation) < (twins.times_said, twins.relation)
),

weighed as (
    select
        *,
        fact_score * frequency / smoothed_frequency as weight
    from with_fact_scores('candidates')
)

select
    'fact' as section,
    wording_of(relation, subject, object, form, is_former) as detail,
    relation,
    subject,
    object,
    frequency,
    probability,
    first_year,
    last_year,
    is_former,
    weight / row_number() over (
        partition by relation, subject = $name order by weight desc, frequency desc, detail asc
    ) as weight
from weighed;
