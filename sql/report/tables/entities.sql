-- An entity, with the class that is most often said of it.
with described as (
    select
        entity_id,
        arg_max(class, (frequency * probability, -class)) as class
    from report_pairs
    group by entity_id
)

select
    title,
    kind,
    mentions,
    size,
    described.class
from report_entities
left join described using (entity_id)
order by number;
