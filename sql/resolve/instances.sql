-- A name or term that is in a pair, a fact or a cluster.
with used as (
    select instance from aliases
    union all
    -- The sentence had only a pronoun for these.
    select unnest([subject, object]) as instance from relation_extractions
    where object_is_pointer or subject_alias is null
),

kept as (
    select
        instance,
        occurrences
    from spellings
    where
        leads and (
            occurrences >= getvariable('least_clustered')
            or instance in (from used)
        )
)

select
    *,
    lookup_key(instance) as lookup_key
from kept
order by lookup_key;
