-- A document, hashes of the names that it mentions most, and a number that draws it for a sample.
-- Unless a document's rows come together, DuckDB starts a heap for nearly each, and spills them.
with together as (
    select
        document_number,
        hash(form) as form_id,
        mentions
    from document_forms
    order by document_number
),

commonest as (
    select
        document_number,
        max_by(form_id, (mentions::ubigint << 40) + (form_id >> 24), 12) as context
    from together
    group by document_number
)

select
    document_number,
    commonest.context,
    hash(documents.digest, documents.document_id) as draw
from commonest
inner join documents using (document_number);
