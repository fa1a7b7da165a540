-- A mention whose capital may only open its sentence, and whether it does. Where its document
-- does not show that, the dictionary and the tags decide, and `build` may know better.
with initial as (
    select
        first,
        last,
        document_number,
        alias,
        tags,
        uncapitalised(alias) as lower_alias
    from cut_spans
    where place_of(name_first) = 1 and regexp_full_match(alias, '\p{Lu}\p{Ll}[^\p{Lu}]*')
),

wanted as (select distinct unnest([alias, lower_alias]) as form from initial),

in_document as (
    select
        tagged_sentences.document_number,
        phrase_postings.marked_text as form,
        count(*) as inside
    from phrase_postings
    semi join wanted on phrase_postings.marked_text = wanted.form
    inner join tagged_sentences
        on sentence_of(phrase_postings.position) = tagged_sentences.sentence_id
    where place_of(phrase_postings.position) > phrase_postings.length
    group by all
)

select
    initial.first,
    initial.last,
    coalesce(lowers.inside, 0) = coalesce(uppers.inside, 0) as is_case_unsure,
    case
        when not is_case_unsure then coalesce(lowers.inside, 0) > coalesce(uppers.inside, 0)
        when nouns.is_proper and not nouns.is_common then false
        when initial.tags = 'NNPS' and nouns.is_common then true
        else not starts_with(initial.tags, 'NNP')
    end as is_lowered,
    if(is_lowered, initial.lower_alias, null) as form
from initial
left join in_document as uppers
    on initial.document_number = uppers.document_number and initial.alias = uppers.form
left join in_document as lowers
    on initial.document_number = lowers.document_number and initial.lower_alias = lowers.form
left join nouns on singular(initial.lower_alias) = nouns.noun;
