-- The classes of a name, less those of its other entities. A pair of the default answer has been
-- given to one of them. Any other goes by the documents that say it.
with bearers as (
    select
        entity_id,
        name as instance,
        is_main,
        not list_contains($others::bigint[], entity_id) as is_meant
    from found_entities
    where
        entity_id in (select unnest($ids::bigint[] || $others::bigint[]))
        and list_contains($names::varchar[], name)
),

given as (
    select
        bearers.instance,
        entity_classes.label,
        bool_or(bearers.is_meant) as is_meant
    from entity_classes
    inner join bearers using (entity_id)
    group by all
),

said as (
    select
        own.instance,
        own.class_label as label,
        bool_or(bearers.is_meant) as is_meant
    from class_extractions((select list(every_sense.label) from every_sense)) as own
    inner join bearers on own.instance = bearers.instance
    left join namesakes
        on own.instance = namesakes.instance and own.document_number = namesakes.document_number
    where coalesce(namesakes.entity_id = bearers.entity_id, bearers.is_main)
    group by all
)

select every_sense.*
from every_sense
left join given using (instance, label)
left join said using (instance, label)
where coalesce(given.is_meant, said.is_meant, true);
