-- A written form of an instance, and how many extractions have it so.
with mentioned as (
    select
        instance,
        alias,
        sentence_id
    from extractions
    where not is_pointer
    union all
    select
        unnest([object, subject]) as instance,
        unnest([if(object_is_pointer, null, alias), subject_alias]) as alias,
        sentence_id
    from relation_extractions
),

counted as (
    select
        instance,
        alias,
        count(distinct sentence_id) as frequency
    from mentioned
    where alias is not null
    group by instance, alias
)

select
    *,
    lookup_key(alias) as lookup_key
from counted
order by lookup_key;
