create or replace macro start_of(marked, word) as
case when word > 1 then length(written(first_words(marked, word - 1) || ' ')) else 0 end;

comment on function start_of is 'Internal: how many characters of a sentence precede a word.';

create or replace view evidence as
select
    extractions.instance,
    extractions.label,
    extractions.pattern,
    documents.source,
    documents.document_id,
    extractions.sentence_id,
    written(tagged_sentences.marked_text) as sentence,
    start_of(tagged_sentences.marked_text, extractions.first_word) as instance_start,
    instance_start + length(extractions.alias) as instance_end
from extractions
inner join tagged_sentences on extractions.sentence_id = tagged_sentences.sentence_id
inner join documents on extractions.document_number = documents.document_number;

comment on view evidence is
'One is-a extraction. Offsets count characters from 0, and the end is exclusive.';
