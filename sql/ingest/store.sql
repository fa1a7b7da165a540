-- Appends a batch, which is numbered from 0. A sentence's number is never used again, so
-- results that are behind the text cannot point at the wrong one.
set variable first_sentence = (
    select coalesce(max(value::bigint), 1) from suchas_settings
    where name = 'next_sentence'
);
set variable first_document = (select coalesce(max(document_number), 0) + 1 from documents);

insert into documents by name
select * replace (document_number + getvariable('first_document') as document_number)
from new_documents;

insert into tagged_sentences by name
select
    * replace (
        sentence_id + getvariable('first_sentence') as sentence_id,
        document_number + getvariable('first_document') as document_number
    )
from new_tagged_sentences;

insert into word_postings by name
select * replace (position + 1000 * getvariable('first_sentence') as position)
from new_word_postings;

insert into phrase_postings by name
select * replace (position + 1000 * getvariable('first_sentence') as position)
from new_phrase_postings;

insert into list_members by name
select
    * replace (
        position + 1000 * getvariable('first_sentence') as position,
        list_end + 1000 * getvariable('first_sentence') as list_end
    )
from new_list_members;

insert into posting_runs by name
select
    getvariable('first_sentence') as first_sentence,
    getvariable('first_sentence') + sum(sentence_count) - 1 as last_sentence,
    sum(word_count) as words
from new_documents
having sum(sentence_count) > 0;

delete from suchas_settings
where name = 'next_sentence';

insert into suchas_settings
select
    'next_sentence' as name,
    getvariable('first_sentence') + count(*) as value
from new_tagged_sentences;
