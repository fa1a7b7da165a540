-- The rows of each table of the index that tell of wanted_sentences.
create or replace temporary view wanted_tagged_sentences as
select * from tagged_sentences
semi join wanted_sentences using (sentence_id)
order by sentence_id;

create or replace temporary view wanted_documents as
select * exclude (metadata) from documents
semi join wanted_tagged_sentences using (document_number);

create or replace temporary view wanted_clauses as
select * from clauses
semi join wanted_sentences using (sentence_id);

create or replace temporary view wanted_name_mentions as
select * from name_mentions
semi join wanted_sentences using (sentence_id);

create or replace temporary view wanted_list_members as
select * from list_members
where sentence_of(position) in (from wanted_sentences);

create or replace temporary view wanted_phrase_postings as
select
    next_key,
    second_key,
    position,
    marked_text,
    shape
from phrase_postings
where sentence_of(position) in (from wanted_sentences);

create or replace temporary view wanted_word_postings as
select
    term_key,
    left_text,
    position,
    right_text,
    shape
from word_postings
where sentence_of(position) in (from wanted_sentences);

create or replace temporary view wanted_terms as
select * from terms;
