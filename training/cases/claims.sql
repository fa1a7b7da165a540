-- A reading, with what a judge or the teacher needs beside what the scorer sees.
with guesses as (
    select distinct on (sentence_id, last_word, form)
        sentence_id,
        place_of(name_last) as last_word,
        form,
        '"' || said || '" is ' || form as guess
    from typed_spans
    where said is not null
)

select
    claims.* exclude (claim) replace (
        hash($text, documents.source, documents.document_id, own.place) as sentence_id
    ),
    own.marked_text,
    own.tags,
    own.heads,
    own.arcs,
    $text as genre,
    documents.document_id,
    documents.title,
    md5(written(own.marked_text))[:12] as sentence_md5,
    nullif(concat_ws(
        '; ',
        if(
            contains(claims.subject_traits, 'not in the sentence'),
            'the document is about ' || claims.subject, subjects.guess
        ),
        names.guess
    ), '') as guess,
    if(
        coalesce(names.guess, subjects.guess) is null, null,
        right(concat_ws(' ', written(second.marked_text), written(first.marked_text)), 200)
    ) as context
from claims
inner join tagged_sentences as own using (sentence_id)
inner join documents using (document_number)
left join guesses as names
    on
        (claims.sentence_id, claims.name_last, claims.name)
        = (names.sentence_id, names.last_word, names.form)
left join guesses as subjects
    on
        (claims.sentence_id, claims.subject_last, claims.subject)
        = (subjects.sentence_id, subjects.last_word, subjects.form)
left join tagged_sentences as first
    on own.document_number = first.document_number and own.place - 1 = first.place
left join tagged_sentences as second
    on own.document_number = second.document_number and own.place - 2 = second.place;
