-- One of the things that bear a name: what it is called, and how likely it is before any context.
-- Skipped if sense_seeds is empty.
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

called as (
    select distinct on (instance, sense)
        instance,
        sense,
        noun,
        sort,
        kind
    from firm_seeds
    group by instance, sense, noun, sort, kind
    order by instance asc, sense asc, noun = 'state' asc, count(*) desc, noun asc
),

counted as (
    select
        instance,
        sense,
        count(*) as seeds,
        row_number() over (
            partition by instance order by count(*) desc, sum(mentions) desc, sense asc
        ) = 1 as is_first,
        -- A document about a thing shows that it exists. One that names it shows that it is known.
        count_if(not opens) as passing
    from firm_seeds
    group by instance, sense
),

stated as materialized (
    select
        counted.*,
        called.* exclude (instance, sense),
        totals.documents,
        lower(instance) in (
            select nouns.noun from nouns
            where nouns.is_common
        ) as is_word,
        kind_code(called.kind) = totals.kind as is_usual_kind,
        -- A well-known town is seldom written with its country.
        if(sense = 'abroad', 4, 1) * counted.passing
        + 0.5
        + if(is_usual_kind and is_first, totals.documents / if(counted.seeds > 3, 50, 3), 0)
            as prior
    from counted
    inner join called using (instance, sense)
    inner join totals using (instance)
)

select * exclude (is_usual_kind, is_word, passing, is_first) from stated
union all by name
-- "Congress" and "Revolution" are mostly none of the ships and songs that are so called.
select
    instance,
    'other' as sense,
    0 as seeds,
    2 * any_value(documents) as prior
from stated
group by instance
having
    max(passing) < 8 and case
        when bool_or(is_word) then any_value(documents) > 10 + 25 * max(passing)
        else not bool_or(is_usual_kind) and any_value(documents) > 10 + 50 * max(passing)
    end;
