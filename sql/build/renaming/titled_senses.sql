-- A sense of a name that keeps its place, with the title that it had.
with senses as (
    select
        instance,
        sense,
        false as is_main
    from guessed_senses
    union
    select
        instance,
        old_found_entities.entity_id as sense,
        true as is_main
    from old_found_entities
    inner join renames on old_found_entities.name = renames.old_instance
    anti join whole_names using (instance)
    where old_found_entities.is_main and instance = old_found_entities.name
)

select
    senses.*,
    old_found_entities.title,
    old_found_entities.kind
from senses
inner join old_found_entities on senses.sense = old_found_entities.entity_id;
