-- The extractions that have a name at either end. One scan serves for counts and for sentences.
create temporary table own_extractions as
select
    relation,
    subject,
    object,
    sentence_id,
    document_number,
    text_hash,
    first_word,
    subject_word,
    guess,
    score,
    first_year,
    last_year,
    is_former,
    is_past,
    is_twin,
    own_senses.sense
from relation_extractions
left join own_senses using (document_number)
where subject = $name or object = $name;
