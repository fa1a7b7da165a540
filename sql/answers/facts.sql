-- The candidates for a relation. Under several names, a sentence still counts once.
-- A wrong fact is not let in by a synonym, and one that only a verdict gives is in no document.
-- Where only some documents count, the years are theirs too.
with likeliest as (
    select
        subject,
        object,
        coalesce(max(probability) filter (is_judged), max(probability)) as probability,
        bool_or(is_judged) as is_judged,
        min(first_year) as first_year,
        max(last_year) as last_year,
        bool_and(is_former) as is_former,
        bool_or(form = 'noun') as is_definite,
        bool_or(has_object) as has_object
    from scoped
    group by subject, object
),

counts as (
    select
        subject,
        object,
        count(distinct text_hash) as frequency,
        count(distinct text_hash) filter (object_is_left) as left_frequency,
        bool_and(is_past) as is_past,
        bool_or(not is_twin) as is_said,
        min(first_year) as first_here,
        max(last_year) as last_here,
        is_former_by(is_former, documents.date) as is_former_here
    from documents
    inner join relation_extractions using (document_number)
    where
        relation in (select unnest($relations::varchar[]))
        and (not $is_cut::boolean or document_number in (from chosen_documents))
    group by subject, object
),

candidates as (  -- noqa: ST03
    select
        * replace (
            coalesce(frequency, 1) as frequency,
            coalesce(left_frequency, 0) as left_frequency,
            coalesce(is_past, false) as is_past,
            if($is_cut::boolean, first_here, first_year) as first_year,
            if($is_cut::boolean, last_here, last_year) as last_year,
            if($is_cut::boolean, is_former_here, is_former) as is_former
        ),
        '' as relation,
        is_definite and is_said is not false as is_office
    from likeliest
    left join counts using (subject, object)
    where counts.frequency is not null or (likeliest.is_judged and not $is_cut::boolean)
)

-- An object is scored among its rivals, and chosen after that.
select
    *,
    probability >= coalesce($least::double, default_fact_probability()) as is_chosen
from with_fact_scores('candidates')
where has_object;
