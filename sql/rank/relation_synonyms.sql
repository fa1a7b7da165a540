-- Two relations that join the same pairs of names, in the same order or reversed.
with likely as materialized (
    select
        relation,
        hash(subject) as subject,
        hash(object) as object
    from fact_scores
    where probability >= 0.5
    -- Two names that many relations join, such as two warring states, say little of any.
    qualify count(*) over (partition by least(subject, object), greatest(subject, object)) <= 8
),

both_ways as (
    select
        relation,
        unnest([subject, object]) as subject,
        unnest([object, subject]) as object,
        unnest([false, true]) as is_reversed
    from likely
),

shared as (
    select
        likely.relation,
        both_ways.relation as synonym,
        both_ways.is_reversed,
        count(*) as pairs
    from both_ways
    inner join likely using (subject, object)
    -- A verb and its agent noun share all their facts, which would drown the rest.
    anti join twin_relations
        on likely.relation = twin_relations.relation and both_ways.relation = twin_relations.twin
    where likely.relation != both_ways.relation
    group by all
),

-- Of a relation's pairs that another relation joins too, the share that this one does.
totals as (
    select
        relation,
        sum(pairs) as pairs
    from shared
    group by relation
)

select
    shared.relation,
    shared.synonym,
    shared.is_reversed,
    round(shared.pairs / sqrt((own.pairs + 2) * (other.pairs + 2)), 4) as score
from shared
inner join totals as own on shared.relation = own.relation
inner join totals as other on shared.synonym = other.relation
where shared.pairs >= 3 and score >= 0.1
order by shared.relation asc, score desc, shared.synonym asc;
