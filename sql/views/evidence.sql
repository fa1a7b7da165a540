create or replace macro start_of(marked, word) as
case
    when word > 1
        then list_sum(list_transform(
            string_split(marked, ' ')[:word - 1], lambda own: length(written(own || ' '))
        ))::bigint
    else 0
end;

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
    instance_start + length(extractions.alias) as instance_end,
    extractions.guess,
    page_of(documents.metadata, tagged_sentences.place) as page
from extractions
inner join tagged_sentences on extractions.sentence_id = tagged_sentences.sentence_id
inner join documents on extractions.document_number = documents.document_number;

comment on view evidence is
'A place where a sentence states a pair. Offsets count characters from 0; the end is exclusive.';

create or replace macro start_if_named(marked, word) as
case when word is not null then start_of(marked, word) end;

comment on function start_if_named is 'Internal: start_of, or null for what the sentence lacks.';

create or replace macro length_of(marked, word, alias) as
length(coalesce(alias, unmarked(split_part(marked, ' ', word))));

comment on function length_of is
'Internal: the length of a name as written, or else of the word that stands for it, such as "she".';

create or replace view relation_evidence as
select
    relation_extractions.relation,
    relation_extractions.subject,
    relation_extractions.object,
    relation_extractions.qualifier,
    relation_extractions.year,
    relation_extractions.pattern,
    documents.source,
    documents.document_id,
    relation_extractions.sentence_id,
    written(tagged_sentences.marked_text) as sentence,
    start_if_named(tagged_sentences.marked_text, relation_extractions.first_word) as object_start,
    object_start + length_of(
        tagged_sentences.marked_text, relation_extractions.first_word, relation_extractions.alias
    ) as object_end,
    start_if_named(tagged_sentences.marked_text, relation_extractions.subject_word)
        as subject_start,
    subject_start + length_of(
        tagged_sentences.marked_text,
        relation_extractions.subject_word,
        relation_extractions.subject_alias
    ) as subject_end,
    relation_extractions.guess,
    page_of(documents.metadata, tagged_sentences.place) as page
from relation_extractions
inner join tagged_sentences on relation_extractions.sentence_id = tagged_sentences.sentence_id
inner join documents on relation_extractions.document_number = documents.document_number;

comment on view relation_evidence is
'A place where a sentence states a fact, with any "former" or year that stands with it.';
