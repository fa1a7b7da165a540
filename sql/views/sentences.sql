create or replace view sentences as
select
    tagged_sentences.sentence_id,
    documents.document_id,
    documents.source,
    tagged_sentences.place,
    written(tagged_sentences.marked_text) as text,
    string_split(unmarked(tagged_sentences.marked_text), ' ') as words,
    tags_of(tagged_sentences.tags) as tags,
    heads_of(tagged_sentences.heads) as heads,
    arcs_of(tagged_sentences.arcs) as arcs
from tagged_sentences
inner join documents on tagged_sentences.document_number = documents.document_number;

comment on view sentences is
'A parsed sentence. Each word has a Penn tag, the place of its head (0: none) and its role (arc).';

create or replace macro documents_in(source_glob) as table
    select document_number
    from documents
    where
        replace(source, '\', '/') glob source_glob
        or replace(source, '\', '/') glob '*/' || regexp_replace(source_glob, '^\./', '');
