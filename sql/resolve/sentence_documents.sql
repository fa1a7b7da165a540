-- A sentence and its document.
select
    sentence_id,
    document_number
from tagged_sentences;
