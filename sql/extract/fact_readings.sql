-- A reading of a fact that has some chance of being right, with the scores of its three parts.
with fact_claims as (
    select
        *,
        rowid as claim
    from noun_claims
    union all by name
    select
        *,
        rowid as claim
    from verb_claims
)

select
    sentence_id,
    fact_claims.document_number,
    text_key(tagged_sentences.marked_text) as text_hash,
    wording,
    pattern,
    noun as relation,
    kind = 'verb' as is_verb,
    subject_span,
    name_span as object_span,
    object_is_left,
    qualifier,
    is_past,
    is_former,
    coalesce(is_one_of_many, false) as is_one_of_many,
    first_year,
    last_year,
    names_score,
    label_score,
    said_score,
    getvariable('is_own') as is_own
from tagged_sentences
inner join (
    fact_claims
    inner join claim_scores using (kind, claim)
) using (sentence_id)
where getvariable('is_own') or has_a_chance(names_score, label_score, said_score)
order by sentence_id;
