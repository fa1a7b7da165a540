-- The entities that a text may mean, the likeliest first, and then others that have their names.
with meant as materialized (select * from entities_named($text::varchar))

select
    entity_id,
    name,
    title,
    uses is not null as is_meant
from (
    select * from meant
    union all by name
    select * from found_entities
    where name in (select meant.name from meant) and entity_id not in (select meant.entity_id from meant)
)
order by uses desc nulls last, mentions desc, title asc;
