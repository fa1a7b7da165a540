-- A name, and the sort and noun that most documents give it.
-- Skipped if stated_sorts is empty.
with counted as (
    select
        instance,
        sort,
        noun,
        count(*) as documents
    from stated_sorts
    group by all
)

select distinct on (instance) * from counted
order by
    instance asc, sum(documents) over (partition by instance, sort) desc, documents desc, noun asc;
