-- A name of an entity: its own, another in full, a short one, or its title.
with names as (
    select
        instance,
        form as name,
        0 as mentions,
        true as is_full
    from spellings
    union all
    select
        instance,
        alias as name,
        frequency as mentions,
        false as is_full
    from aliases
)

select
    main_entities.entity_id,
    names.name,
    sum(names.mentions) as mentions,
    lookup_key(names.name) as lookup_key,
    case
        when names.name = instance then 'own'
        when bool_or(names.is_full) then 'full'
        else 'short'
    end as role
from names
inner join main_entities using (instance)
group by main_entities.entity_id, instance, names.name
order by lookup_key;
