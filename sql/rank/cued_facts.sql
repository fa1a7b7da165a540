-- A fact with the amount of each cue. etl/data/weights.tsv says in words what they are.
-- Evidence for a verb is also evidence for its agent noun, and the reverse.
with facts as materialized (
    select
        relation,
        subject,
        object,
        count(distinct text_hash) as frequency,
        count(distinct witness(guess, wording, document_number)) as sources,
        max(score) as best,
        bool_or(is_own) as is_own,
        bool_or(is_verb) as is_verb,
        bool_and(pattern = 'passive' and not is_twin) as is_passive,
        arg_max(subject_sort, (score, subject_sort)) as subject_sort,
        arg_max(object_sort, (score, object_sort)) as object_sort,
        bool_or(is_one_of_many) as is_one_of_many,
        min(first_year) as first_year,
        max(last_year) as last_year,
        is_former_by(is_former, documents.date) as is_former
    from relation_extractions
    inner join documents using (document_number)
    group by relation, subject, object
),

kinds as (
    select
        relation,
        subject_sort,
        object_sort,
        sum(count(*)) over (partition by relation) as size,
        sum(count(*)) over (partition by relation, subject_sort) as like_subjects,
        sum(count(*)) over (partition by relation, object_sort) as like_objects
    from facts
    group by relation, subject_sort, object_sort
),

rivals as (
    select
        relation,
        subject,
        max(sources) as most_sources
    from facts
    group by all
    having count(*) > 1
)

select
    relation,
    subject,
    object,
    frequency,
    if(is_verb, 'verb fact', 'fact') as model,
    case
        when is_verb then if(is_passive, 'passive', 'active')
        when is_own and regexp_matches(relation, '^\pL{2,}ed( |$)') then 'active'
        else if(is_one_of_many, 'a noun', 'noun')
    end as form,
    first_year,
    last_year,
    is_former,
    1 as constant,
    if(is_own, null, best) as clearest,
    ln(facts.sources) as sources,
    -- These leave the fact itself out, and start from no opinion.
    ln((like_subjects + 1) / (size + 3) * 2) as usual_subject,
    ln((like_objects + 1) / (size + 3) * 2) as usual_object,
    if(object_sort = 'named person', null, ln(most_sources / facts.sources)) as rival,
    is_own as own
from facts
inner join kinds using (relation, subject_sort, object_sort)
left join rivals using (relation, subject);
