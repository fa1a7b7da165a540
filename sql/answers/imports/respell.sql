-- One class has one label: the text's, or else the plainest. An instance is as written, unless it
-- is another name of an entity, or the text or another row has the same pair in another spelling.
create or replace temporary table respelled_pairs as
with spellings as (
    select
        label,
        coalesce(nullif(lookup_key(label), ''), label) as label_key,
        label in (select extracted_pairs.label from extracted_pairs) as is_extracted
    from (
        select label from imported_pairs
        union
        select label from labels
    )
),

classes_meant as (
    select
        label,
        if(
            is_extracted,
            label,
            arg_min(label, (not is_extracted, spelling_order(label))) over (partition by label_key)
        ) as class
    from spellings
),

keyed as (
    select
        imported_pairs.*,
        classes_meant.class,
        lookup_key(imported_pairs.instance) as lookup_key
    from imported_pairs
    inner join classes_meant using (label)
),

extracted as (
    select distinct
        aliases.lookup_key,
        extracted_pairs.instance,
        refinements.class_label as class
    from extracted_pairs
    inner join refinements using (label)
    inner join aliases using (instance)
    where aliases.lookup_key != ''
),

renamed as (
    select
        found_names.name as instance,
        min(found_entities.name) as entity_name
    from found_names
    inner join found_entities using (entity_id)
    where found_names.role = 'full' and found_names.name in (select keyed.instance from keyed)
    group by found_names.name
),

matched as (
    select
        keyed.instance,
        keyed.label,
        keyed.frequency,
        keyed.class,
        case
            when bool_or(extracted.instance = keyed.instance) then keyed.instance
            when count(extracted.instance) = 1 then min(extracted.instance)
        end as in_text
    from keyed
    left join extracted using (lookup_key, class)
    group by keyed.instance, keyed.label, keyed.frequency, keyed.class
)

select
    instance,
    label,
    frequency,
    class,
    case
        when instance in (select imported_clusters.instance from imported_clusters) then instance
        else coalesce(
            in_text, entity_name,
            min(instance) over (partition by class, lower(rtrim(instance, '.')))
        )
    end as spelling
from matched
left join renamed using (instance);

select count(*) from respelled_pairs
where (instance, label) != (spelling, class);
