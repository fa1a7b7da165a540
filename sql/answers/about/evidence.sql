-- The extractions that have a name at either end, in the relations of `held_facts`.
-- One look serves for counts and for sentences.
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
where relation in (select held_facts.relation from held_facts) and $name in (subject, object);
