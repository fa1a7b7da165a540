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
    is_twin
from relation_extractions
where
    (subject = $name or object = $name)
    and (not $is_cut::boolean or document_number in (from chosen_documents));
