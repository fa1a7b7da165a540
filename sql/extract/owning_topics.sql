-- A document and the span that says what it is about: who speaks in it, or what its first
-- sentence defines, or what its title names.
with nominees as (
    select
        *,
        case
            when pointer = 'the speaker' then 0
            when (sentence_id, span) in (
                select (claims.sentence_id, claims.name_span) from pair_claims as claims
                where claims.opens_document and claims.list_word is null
            ) then 1
            when is_topic then 2
        end as rank
    from typed_spans
    where place = 1 or is_topic or pointer = 'the speaker'
)

select distinct on (document_number)
    document_number,
    sentence_id,
    span,
    form,
    sort,
    is_defined
from nominees
where rank is not null
order by document_number, rank, form, sort, sentence_id, span;
