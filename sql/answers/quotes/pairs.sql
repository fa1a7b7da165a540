-- The sentences behind each row of `asked`, which has a place, an instance and its labels.
-- Members times refinements can be millions of rows, so this starts from the extractions.
with rolled_up as materialized (
    select
        instance,
        class_label as label,
        sentence_id,
        document_number,
        text_hash,
        first_word,
        guess,
        score
    from class_extractions((select list(distinct asked.label) from asked))
    where instance in (select asked.instance from asked)
)

select
    asked.place,
    rolled_up.* exclude (instance, label)
from rolled_up
inner join asked using (instance, label);
