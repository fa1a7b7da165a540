-- A fact, with what its evidence adds up to. A sense is the namesake that most of that is about.
with evidence as not materialized (
    select
        hash(own.relation, own.subject, own.object) as fact_id,
        own.*,
        own.pattern = 'passive' and not own.is_twin as is_passive,
        subjects.entity_id as subject_sense,
        objects.entity_id as object_sense
    from relation_extractions as own
    left join namesakes as subjects
        on own.subject = subjects.instance and own.document_number = subjects.document_number
    left join namesakes as objects
        on own.object = objects.instance and own.document_number = objects.document_number
),

-- Nine facts in ten are said once, and have nothing to add up.
repeated as materialized (
    select hash(relation, subject, object) as fact_id from relation_extractions
    group by fact_id
    having count(*) > 1
),

voted as (
    select
        *,
        count(*) over (partition by fact_id, subject_sense, object_sense) as votes
    from evidence
    semi join repeated using (fact_id)
)

select
    relation,
    subject,
    object,
    count(distinct text_hash)::int as frequency,
    count(distinct witness(short_guess, wording, document_number))::int as sources,
    max(score) as best,
    bool_or(is_own) as is_own,
    bool_or(is_verb) as is_verb,
    bool_and(is_passive) as is_passive,
    bool_or(voted.is_former is false) as is_present,
    hash(arg_max(subject_sort, (score, subject_sort))) as subject_sort,
    hash(arg_max(object_sort, (score, object_sort))) as object_sort,
    bool_or(is_one_of_many) as is_one_of_many,
    min(first_year) as first_year,
    max(last_year) as last_year,
    is_former_by(is_former, documents.date) as is_former,
    nullif(min((-votes, coalesce(subject_sense, 0), coalesce(object_sense, 0)))[2], 0)
        as subject_sense,
    nullif(min((-votes, coalesce(subject_sense, 0), coalesce(object_sense, 0)))[3], 0)
        as object_sense
from voted
inner join documents using (document_number)
group by relation, subject, object
union all
select
    relation,
    subject,
    object,
    1 as frequency,
    1 as sources,
    score as best,
    is_own,
    is_verb,
    is_passive,
    evidence.is_former is false as is_present,
    hash(subject_sort) as subject_sort,
    hash(object_sort) as object_sort,
    is_one_of_many,
    first_year,
    last_year,
    coalesce(is_former, false) as is_former,
    subject_sense,
    object_sense
from evidence
anti join repeated using (fact_id);
