-- Words that refer to an entity.
with meant as (
    select
        spellings.form_id,
        spellings.instance_id,
        main_entities.entity_id
    from spellings
    inner join main_entities using (instance_id)
    where spellings.is_mentioned
)

select
    name_mentions.sentence_id,
    -- The table's generated columns unpack this.
    name_mentions.way + 8 * (name_mentions.first + 1024 * (last - first)::int) as shape,
    coalesce(namesakes.entity_id, meant.entity_id) as entity_id
from name_mentions
inner join meant on hash(name_mentions.name) = meant.form_id
left join namesakes
    on
        name_mentions.document_number = namesakes.document_number
        and meant.instance_id = hash(namesakes.instance);
