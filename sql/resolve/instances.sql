-- A name or term that is in a pair, a fact or a cluster.
with kept as (
    select
        instance,
        occurrences
    from spellings
    where
        leads and (
            occurrences >= getvariable('least_clustered')
            or instance in (select aliases.instance from aliases)
        )
)

select
    *,
    lookup_key(instance) as lookup_key
from kept
order by lookup_key;
