-- The sentences in `found` behind each row of `asked`, which has a place and a fact.
select
    asked.place,
    found.sentence_id,
    found.document_number,
    found.text_hash,
    coalesce(greatest(found.first_word, found.subject_word), 1) as first_word,
    found.guess,
    -- A reader cannot check a sentence that leaves one end to the document's topic.
    found.score - if(found.first_word is null or found.subject_word is null, 2, 0) as score
from found
inner join asked using (relation, subject, object)
-- Only a join on one column spares the reading of other rows.
where found.object in (select own.object from asked as own);
