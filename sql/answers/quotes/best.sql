-- The rows of `answer`, each with the best of its `quotes`. A match that comes early is easier to
-- read, so fifty words before it cost as much as 1 in log odds. A guess costs 2.
with best as materialized (
    select
        quotes.place,
        -- One arg_min takes a fifth of the time of DISTINCT ON.
        unnest(arg_min(
            struct_pack(quotes.sentence_id, quotes.guess, quotes.document_number),
            (
                -(quotes.score - quotes.first_word / 50 - if(quotes.guess is null, 0, 2)),
                quotes.text_hash, documents.source, documents.document_id,
                quotes.sentence_id, quotes.first_word
            )
        ))
    from documents
    inner join quotes using (document_number)
    where not $is_cut::boolean or document_number in (from chosen_documents)
    group by quotes.place
),

texts as materialized (
    select
        sentence_id,
        place,
        marked_text
    from tagged_sentences
    semi join best using (sentence_id)
),

cited as (
    select
        best.place,
        written(texts.marked_text) as sentence,
        best.guess,
        documents.title,
        documents.date,
        documents.source,
        documents.document_id,
        page_of(documents.metadata, texts.place) as page
    from documents
    inner join best using (document_number)
    inner join texts using (sentence_id)
)

select * exclude (place)
from answer
left join cited using (place)
order by place;
