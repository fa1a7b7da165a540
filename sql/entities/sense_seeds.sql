-- A document that says which of several things it means by a name.
-- Sorts of two families are two things. So are a state and a town or country, on more evidence.
with mixed as (
    select instance from stated_sorts
    group by instance
    having min(sort) != max(sort)
),

shared as materialized (
    select * from stated_sorts
    semi join mixed using (instance)
),

sorts as (
    select
        instance,
        family,
        sort,
        count(distinct text_hash) as documents
    from shared
    where sort in ('state', 'town', 'country')
    group by all
),

states as (
    select own.instance
    from sorts as own
    inner join sorts as other on own.instance = other.instance and other.sort != 'state'
    where
        own.sort = 'state'
        and least(own.documents, other.documents)
        >= 0.25 * greatest(own.documents, other.documents)
),

sensed as (
    select
        *,
        if(sort = 'state' and instance in (from states), 'state', family) as sense
    from shared
),

spread as (
    select
        instance,
        sum(documents) as documents
    from spellings
    semi join shared using (instance)
    group by instance
),

counted as (
    select
        instance,
        sense,
        count(distinct text_hash) as documents,
        max(documents) over (partition by instance) as most,
        bool_or(opens) as opens,
        avg(score) as score,
        bool_or(is_definition) as is_defined,
        -- Documents that give the name two sorts at once speak against two things.
        avg((rivals > 1 and not opens)::int) as doubt
    from sensed
    group by instance, sense
),

firm as (
    select counted.* from counted
    left join spread using (instance)
    where
        opens
        or (doubt <= 0.34 or counted.documents = most)
        -- Names of several words are seldom alike by chance, and such pairs are mostly misread.
        and (counted.documents >= 0.5 * most or not contains(instance, ' '))
        and case counted.documents
            when 1 then is_defined and most <= 3 and coalesce(spread.documents, 0) <= 20
            when 2 then score >= 1.5 and most <= 40 and coalesce(spread.documents, 0) <= 500
            else counted.documents >= greatest(0.03 * most, 0.001 * spread.documents)
        end
),

named_apart as materialized (
    select * from town_seeds
    union all by name
    select * from person_seeds
),

seeds as (
    select
        instance,
        sense,
        document_number,
        family,
        sort,
        noun,
        kind,
        opens
    from sensed
    semi join firm using (instance, sense)
    -- That Portland is a city does not say which.
    anti join named_apart as finer
        on sensed.instance = finer.instance and sensed.sense = finer.family
    anti join named_apart
        on
            sensed.instance = named_apart.instance
            and sensed.document_number = named_apart.document_number
    union all by name
    select * from named_apart
),

-- Each document is held against each sense, so a name has at most thirty.
kept as (
    select
        instance,
        sense
    from seeds
    group by instance, sense
    qualify
        count(*) over (partition by instance) > 1
        and row_number() over (partition by instance order by count(*) desc, sense asc) <= 30
)

select * from seeds
semi join kept using (instance, sense);
