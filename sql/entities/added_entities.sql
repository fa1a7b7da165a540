-- An entity that only an import or a judgement gives.
with given as (
    select instance as name from imported_pairs
    union
    select instance as name from pairs_judged()
    where is_right
    union
    select unnest([subject, object]) as name from judged_facts
    where is_added
),

known as (
    select found_entities.name from found_entities
    semi join given on found_entities.name = given.name
    union all
    select found_entities.title from found_entities
    semi join given on found_entities.title = given.name
)

select
    id_of(name) as entity_id,
    name,
    lookup_key(name) as lookup_key
from given
anti join known using (name);
