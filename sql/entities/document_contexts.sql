-- A document, hashes of the names that it mentions most, and a number that draws it for a sample.
with commonest as (
    select
        document_number,
        max_by(hash(form), (mentions::ubigint << 40) + (hash(form) >> 24), 12) as context
    from document_forms
    group by document_number
)

select
    document_number,
    commonest.context,
    hash(documents.digest, documents.document_id) as draw
from commonest
inner join documents using (document_number);
