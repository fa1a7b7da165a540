delete from aliases;

insert into aliases by name
with mentioned as (
    select
        instance,
        alias,
        sentence_id
    from extractions
    union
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
        count(*) as frequency
    from mentioned
    where alias is not null
    group by instance, alias
)

select
    *,
    lookup_key(alias) as lookup_key
from counted
order by lookup_key;

delete from instances;

insert into instances by name
with kept as (
    select distinct
        instance,
        occurrences
    from spellings
    where
        occurrences >= getvariable('least_clustered')
        or instance in (select aliases.instance from aliases)
)

select
    *,
    lookup_key(instance) as lookup_key
from kept
order by lookup_key;
