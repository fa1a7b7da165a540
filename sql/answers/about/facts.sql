-- An entity's facts in both directions, the best attested first. The second of a relation counts
-- half and the third a third, so that a long line of presidents does not crowd out the capital.
with counts as (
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
    where not $is_cut::boolean or document_number in (from chosen_documents)
    group by all
    union all by name
    -- A fact that only a verdict gives is in no document.
    select
        relation,
        subject,
        object,
        frequency,
        1 - is_twin::int as times_said,
        is_twin as has_twin,
        false as is_past
    from judged_facts
    where is_added and not $is_cut::boolean
),

worded as materialized (
    select
        counts.* replace (
            if($is_cut::boolean, counts.first_year, held_facts.first_year) as first_year,
            if($is_cut::boolean, counts.last_year, held_facts.last_year) as last_year,
            if($is_cut::boolean, counts.is_former, held_facts.is_former) as is_former
        ),
        held_facts.probability,
        held_facts.form,
        held_facts.form = 'noun' and counts.times_said > 0 as is_office
    from held_facts
    inner join counts using (relation, subject, object)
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
