-- Takes doomed_documents out of the index. No result may then wait, as it would still tell of them.
delete from suchas_settings
where name = 'wholly built before';

create or replace temporary table doomed_sentences as
select sentence_id
from tagged_sentences
semi join doomed_documents using (document_number);

delete from word_postings
where sentence_of(position) in (from doomed_sentences);

delete from terms
where term_key not in (select distinct word_postings.term_key from word_postings);

delete from phrase_postings
where sentence_of(position) in (from doomed_sentences);

delete from list_members
where sentence_of(position) in (from doomed_sentences);

delete from clauses
where sentence_id in (from doomed_sentences);

delete from name_mentions
where sentence_id in (from doomed_sentences);

delete from name_spans
where sentence_id in (from doomed_sentences);

delete from pair_readings
where sentence_id in (from doomed_sentences);

delete from fact_readings
where sentence_id in (from doomed_sentences);

delete from tagged_sentences
where sentence_id in (from doomed_sentences);

delete from documents
where document_number in (select doomed_documents.document_number from doomed_documents);

delete from suchas_places
where document_number in (select doomed_documents.document_number from doomed_documents);

delete from suchas_missing
where document_number in (select doomed_documents.document_number from doomed_documents);
