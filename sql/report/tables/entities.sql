-- An entity, with how much the page has on it, and the class that is most often said of it.
with described as (
    select
        entity_id,
        count(*) as pairs,
        arg_max(class, (frequency * probability, -class)) as class
    from report_pairs
    group by entity_id
),

ends as (
    select unnest(list_distinct([subject_id, object_id])) as entity_id
    from report_facts
    where not is_echo
),

joined as (
    select
        entity_id,
        count(*) as facts
    from ends
    group by entity_id
)

select
    title,
    kind,
    mentions,
    described.class,
    coalesce(described.pairs, 0) + coalesce(joined.facts, 0) as size
from report_entities
left join described using (entity_id)
left join joined using (entity_id)
order by number;
