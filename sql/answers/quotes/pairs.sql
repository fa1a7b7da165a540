-- The sentences behind each row of `asked`, which has a place, an instance and its labels.
with own as (
    select distinct
        asked.place,
        asked.instance,
        refinements.label
    from refinements
    inner join asked on refinements.class_label = asked.label
)

select
    own.place,
    extractions.sentence_id,
    extractions.document_number,
    extractions.text_hash,
    extractions.first_word,
    extractions.guess,
    extractions.score
from extractions
inner join own on extractions.instance = own.instance and extractions.label = own.label;
