-- Words that refer to an entity.
with meant as (
    select
        spellings.form,
        main_entities.*
    from spellings
    inner join main_entities using (instance)
)

select
    name_mentions.sentence_id,
    name_mentions.first,
    name_mentions.last,
    name_mentions.way,
    coalesce(namesakes.entity_id, meant.entity_id) as entity_id
from name_mentions
inner join meant on name_mentions.name = meant.form
left join namesakes using (document_number, instance);
