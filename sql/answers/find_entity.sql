-- The entities that a text may mean, the likeliest first, and then others that have their names.
-- The macro is shown only the names under the text's key, which a constant finds at once.
with meant as materialized (
    with found_names as materialized (  -- noqa: ST03
        select * from main.found_names
        where lookup_key = $key
    )

    select * from entities_named($text::varchar)
),

namesakes as (
    select entity_id from found_names
    where
        lookup_key in (select lookup_key(meant.name) from meant)
        and name in (select meant.name from meant)
        and role = 'own'
    except
    select entity_id from meant
)

select
    entity_id,
    name,
    title,
    uses is not null as is_meant
from (
    select * from meant
    union all by name
    select * from found_entities
    where entity_id in (select namesakes.entity_id from namesakes)
)
order by uses desc nulls last, mentions desc, title asc;
