-- The first and last of some whole documents that have no arcs, with about $1 sentences in all.
with unparsed as (
    select
        document_number,
        sum(count(*)) over (order by document_number) // $1 as batch
    from tagged_sentences
    where arcs is null
    group by document_number
)

select
    min(document_number) as first_document,
    max(document_number) as last_document
from unparsed
group by batch
order by batch;
