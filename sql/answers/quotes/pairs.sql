-- The sentences behind each row of `asked`, which has a place, an instance and its labels.
-- Members times refinements can be millions of rows, so this starts from the extractions.
with rolled_up as materialized (
    select
        extractions.instance,
        refinements.class_label as label,
        extractions.sentence_id,
        extractions.document_number,
        extractions.text_hash,
        extractions.first_word,
        extractions.guess,
        extractions.score
    from extractions
    inner join refinements on extractions.label = refinements.label
    where
        extractions.instance in (select asked.instance from asked)
        and refinements.class_label in (select asked.label from asked)
)

select
    asked.place,
    rolled_up.* exclude (instance, label)
from rolled_up
inner join asked using (instance, label);
