-- The rows of each table of the index that tell of wanted_sentences, under their new numbers.
create or replace temporary view wanted_tagged_sentences as
select tagged_sentences.* replace (wanted_sentences.number as sentence_id)
from tagged_sentences
inner join wanted_sentences using (sentence_id)
order by wanted_sentences.number;

create or replace temporary view wanted_documents as
select * exclude (metadata) from documents
semi join wanted_tagged_sentences using (document_number);

create or replace temporary view wanted_clauses as
select clauses.* replace (wanted_sentences.number as sentence_id)
from clauses
inner join wanted_sentences using (sentence_id);

create or replace temporary view wanted_name_mentions as
select name_mentions.* replace (wanted_sentences.number as sentence_id)
from name_mentions
inner join wanted_sentences using (sentence_id);

create or replace temporary view wanted_list_members as
select
    list_members.* replace (
        position_of(number, place_of(position)) as position,
        position_of(number, place_of(list_end)) as list_end,
        number as sentence_id
    )
from list_members
inner join wanted_sentences using (sentence_id);

create or replace temporary view wanted_phrase_postings as
select postings.* replace (position_of(number, place_of(position)) as position)
from phrase_postings as postings
inner join wanted_sentences on sentence_of(postings.position) = wanted_sentences.sentence_id;

create or replace temporary view wanted_word_postings as
select postings.* replace (position_of(number, place_of(position)) as position)
from word_postings as postings
inner join wanted_sentences on sentence_of(postings.position) = wanted_sentences.sentence_id;

create or replace temporary view wanted_terms as
select * from terms;
