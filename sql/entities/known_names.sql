-- A name of an entity: its own, another in full, a short one, or its title. Or else only a way in
-- which a pair or a fact writes it, or a phrase that is frequent enough to cluster.
with sightings as (
    select
        instance_id,
        unless_same(form, instance) as other_name,
        uses as mentions,
        true as is_full,
        occurrences
    from spellings
    union all by name
    -- The user may give an instance a name that the text lacks.
    select
        instance_id,
        '' as other_name,
        occurrences
    from spellings
    where leads and form != instance
    union all by name
    select
        hash(instance) as instance_id,
        unless_same(name, instance) as other_name,
        0 as mentions,
        true as is_full
    from (
        select
            instance,
            unnest([form, instance]) as name
        from moved_forms
    )
    where
        name not in (
            select spellings.form from spellings
            semi join moved_forms on spellings.instance = moved_forms.instance
        )
    union all by name
    select
        spellings.instance_id,
        unless_same(short_forms.short_form, spellings.instance) as other_name,
        short_forms.mentions
    from spellings
    inner join short_forms on spellings.form_id = hash(short_forms.form)
    union all by name
    select
        hash(name) as instance_id,
        unless_same(instance, name) as other_name,
        mentions::int as mentions
    from document_titles
    semi join fuller_senses using (instance, name)
    union all by name
    select
        instance_id,
        other_alias as other_name,
        frequency
    from used_names
    where other_alias is not null
),

written as (
    select
        instance_id,
        other_name,
        sum(mentions)::int as mentions,
        bool_or(is_full) as is_full,
        max(occurrences) as occurrences,
        max(frequency) as frequency
    from sightings
    group by instance_id, other_name
),

names as materialized (
    select
        own.entity_id,
        if(other_name = '', own.name, other_name) as name,
        least(coalesce(written.mentions, 0), own.mentions) as mentions,
        case
            when written.mentions is null then null
            when other_name = '' then 'own'
            when written.is_full then 'full'
            else 'short'
        end as role,
        if(other_name = '' and own.is_instance, written.occurrences, null) as occurrences,
        written.frequency,
        if(other_name != '' and written.frequency > 0, own.name, null) as other_instance
    from written
    inner join found_entities as own on written.instance_id = hash(own.name) and own.is_main
    union all by name
    select
        entity_id,
        name,
        mentions,
        'own' as role
    from found_entities
    where not is_main
    union all by name
    select
        entity_id,
        other_title as name,
        mentions,
        'title' as role
    from found_entities
    where other_title is not null
    union all by name
    select
        instance as name,
        occurrences
    from spellings
    anti join used_names using (instance_id)
    where leads and not is_mentioned and may_cluster(instance, occurrences)
)

select
    *,
    lookup_key(name) as lookup_key
from names
order by lookup_key;
