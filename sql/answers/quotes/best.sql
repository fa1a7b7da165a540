-- The rows of `answer`, each with the best of its `quotes`. A match that comes early is easier to
-- read, so fifty words before it cost as much as 1 in log odds. A guess costs 2.
with best as materialized (
    select distinct on (quotes.place)
        quotes.place,
        quotes.sentence_id,
        quotes.first_word,
        quotes.guess,
        quotes.document_number
    from documents
    inner join quotes using (document_number)
    where not $is_cut::boolean or document_number in (from chosen_documents)
    order by
        quotes.score - quotes.first_word / 50 - if(quotes.guess is null, 0, 2) desc,
        quotes.text_hash asc, documents.source asc, documents.document_id asc,
        quotes.sentence_id asc, quotes.first_word asc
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
