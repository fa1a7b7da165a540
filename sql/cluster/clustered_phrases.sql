-- A phrase that is clustered, numbered in the order of the names, and the share of its contexts
-- that are read. The limits on both keep the clustering's time and memory the same for any corpus.
with commonest as materialized (
    select
        instance,
        instance_id,
        max(occurrences) as times
    from spellings
    where leads and may_cluster(instance, occurrences)
    group by instance, instance_id
    order by times desc, instance_id asc
    limit 400000
)

select
    instance,
    instance_id,
    (row_number() over (order by instance) - 1)::int as phrase_id,
    (250 * least(1, 9e6 / (select sum(least(own.times, 250)) from commonest as own)) / times)::float
        as share
from commonest;
