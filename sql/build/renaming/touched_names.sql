-- A name that the new aliases may change, or that shares an entity with one in some document.
with recursive typed as (select unnest([name, name_in(entity)]) as name from imported_aliases),

keys as materialized (
    select unnest([lookup_key(name), letters_of(without_designator(name))]) as letters from typed
),

alike as materialized (
    select
        entity_id,
        name,
        lookup_key
    from found_names
    where
        lookup_key[:5] in (select unnest([letters[:5], letters[:4]]) from keys) and role != 'short'
),

named as (
    select name from found_entities
    where entity_id in (
        select alike.entity_id from alike
        where
            alike.lookup_key in (from keys)
            or letters_of(without_designator(alike.name)) in (from keys)
    )
),

links as materialized (
    select distinct
        unnest([namesakes.instance, found_entities.name]) as instance,
        unnest([found_entities.name, namesakes.instance]) as other
    from found_entities
    inner join namesakes using (entity_id)
    where namesakes.instance != found_entities.name
),

reached as (
    select name
        as instance from (
        select * from named
        union
        select * from typed
    )
    union
    select links.other as instance from links
    inner join reached using (instance)
)

select * from reached;
