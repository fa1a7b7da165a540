-- A reading of a pair that has some chance of being right, with the scores of its three parts.
-- A label that is not worth having gives way to its bare noun.
with scored as (
    select
        pair_claims.*,
        coalesce(own.label_score < 0 and bare_noun.label_score > own.label_score::int + 10, false)
            as is_bared,
        if(is_bared, pair_claims.bare, pair_claims.noun) as label,
        own.names_score,
        if(is_bared, bare_noun.label_score, own.label_score) as label_score,
        if(is_bared, bare_noun.said_score, own.said_score) as said_score,
        -- A director general is no general, good label though that is.
        least(
            coalesce(bare_noun.label_score, own.label_score),
            if(bare_noun.said_score < own.said_score::int - 10, bare_noun.said_score, null)
        ) as noun_score
    from pair_claims
    inner join claim_scores as own on own.kind = 'pair' and pair_claims.rowid = own.claim
    left join claim_scores as bare_noun
        on bare_noun.kind = 'pair' and -1 - pair_claims.rowid = bare_noun.claim
)

select
    sentence_id,
    scored.document_number,
    text_key(tagged_sentences.marked_text) as text_hash,
    wording,
    pattern,
    name_span as span,
    label,
    noun_last as label_word,
    list_word,
    opens_document,
    names_score,
    label_score,
    said_score,
    noun_score,
    getvariable('is_own') as is_own
from tagged_sentences
inner join scored using (sentence_id)
where getvariable('is_own') or has_a_chance(names_score, label_score, said_score)
order by sentence_id;
