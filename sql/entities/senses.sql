-- One of the things that bear a name: what it is called, and how likely it is before any context.
with totals as (
    select
        instance,
        sum(documents) as documents,
        arg_max(kind, (kind > 0, documents, kind)) as kind
    from (
        select
            instance,
            kind,
            count(*) as documents
        from shared_uses
        group by all
    )
    group by instance
),

nouns as (
    select distinct on (instance, sense)
        instance,
        sense,
        noun,
        sort,
        kind
    from sense_seeds
    group by instance, sense, noun, sort, kind
    order by instance asc, sense asc, noun = 'state' asc, count(*) desc, noun asc
),

counted as (
    select
        instance,
        sense,
        count(*) as seeds,
        -- A document about a thing shows that it exists, and one that only names it that it is known.
        count_if(not opens) as passing
    from sense_seeds
    group by instance, sense
),

stated as materialized (
    select
        counted.*,
        nouns.* exclude (instance, sense),
        totals.documents,
        kind_code(nouns.kind) = totals.kind as is_usual_kind,
        counted.passing + 0.5 + if(is_usual_kind, totals.documents / 50, 0) as prior
    from counted
    inner join nouns using (instance, sense)
    inner join totals using (instance)
)

select * exclude (is_usual_kind, passing) from stated
union all by name
-- "Congress" is mostly none of the ships and films that are stated to be so called.
select
    instance,
    'other' as sense,
    any_value(documents) / 4 as prior
from stated
group by instance
having not bool_or(is_usual_kind) and any_value(documents) > 10 + 50 * max(passing);
