-- A name of an entity: its own, another in full, a short one, or its title.
with shortened as materialized (
    select
        instance,
        name,
        sum(mentions)::bigint as mentions
    from (
        select
            spellings.instance,
            short_forms.short_form as name,
            short_forms.mentions
        from spellings
        inner join short_forms using (form)
        union all
        select
            name as instance,
            document_titles.instance as name,
            mentions
        from document_titles
        semi join fuller_senses using (instance, name)
    )
    group by all
),

in_full as (
    select
        instance,
        form as name,
        uses as mentions
    from spellings
    union all
    select * from (
        select distinct
            instance,
            unnest([form, instance]) as name,
            0 as mentions
        from moved_forms
    )
    where name not in (
        select spellings.form from spellings
        semi join moved_forms on spellings.instance = moved_forms.instance
    )
),

written as (
    select
        instance,
        name,
        coalesce(in_full.mentions, 0) + coalesce(shortened.mentions, 0) as mentions,
        case
            when name = instance then 'own'
            when in_full.name is not null then 'full'
            else 'short'
        end as role
    from in_full
    full join shortened using (instance, name)
),

names as materialized (
    select
        found_entities.entity_id,
        written.name,
        least(written.mentions, found_entities.mentions) as mentions,
        written.role
    from written
    inner join found_entities on written.instance = found_entities.name and found_entities.is_main
    union all
    select
        entity_id,
        name,
        mentions,
        'own' as role
    from found_entities
    where not is_main
    union all
    select
        entity_id,
        title as name,
        mentions,
        'title' as role
    from found_entities
    where title != name
)

select
    *,
    lookup_key(name) as lookup_key
from names
order by lookup_key;
