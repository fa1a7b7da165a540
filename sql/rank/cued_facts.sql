-- A fact with the amount of each cue. etl/data/weights.tsv says in words what they are.
-- Evidence for a verb is also evidence for its agent noun, and the reverse.
with sorts as materialized (
    select
        hash(relation) as relation_id,
        subject_sort,
        object_sort,
        count(*) as facts,
        count_if(is_one_of_many) as among_many
    from counted_facts
    group by all
),

sizes as (
    select
        relation_id,
        sum(facts)::int as size,
        -- "Became member of" has no article, and most members are "a" member.
        sum(among_many) / (size + 10) > 0.6 as has_many
    from sorts
    group by all
),

subjects as (
    select
        relation_id,
        subject_sort,
        sum(facts)::int as alike
    from sorts
    group by all
),

objects as (
    select
        relation_id,
        object_sort,
        sum(facts)::int as alike
    from sorts
    group by all
),

rivals as (
    select
        hash(relation, subject) as slot,
        max(sources) as most_sources
    from counted_facts
    where sources > 1
    group by all
)

select
    relation,
    subject,
    object,
    frequency,
    if(is_verb, 'verb fact', 'fact') as model,
    case
        when is_verb and is_passive then if(is_present, 'present passive', 'passive')
        when is_verb then 'active'
        when is_own and regexp_matches(relation, '^\pL{2,}ed( |$)') then 'active'
        else if(is_one_of_many or has_many, 'a noun', 'noun')
    end as form,
    first_year,
    last_year,
    is_former,
    subject_sense,
    object_sense,
    1 as constant,
    if(is_own, null, best) as clearest,
    ln(facts.sources) as sources,
    -- These leave the fact itself out, and start from no opinion.
    ln((subjects.alike + 1) / (size + 3) * 2) as usual_subject,
    ln((objects.alike + 1) / (size + 3) * 2) as usual_object,
    if(object_sort = hash('named person'), null, ln(most_sources / facts.sources)) as rival,
    is_own as own
from counted_facts as facts
inner join sizes on hash(facts.relation) = sizes.relation_id
inner join subjects using (relation_id, subject_sort)
inner join objects using (relation_id, object_sort)
left join rivals on hash(facts.relation, facts.subject) = rivals.slot;
