-- A mention whose capital may only open its sentence, and whether it does. Where its document
-- does not show that, the dictionary and the tags decide, and `build` may know better.
with initial as (
    select
        first,
        last,
        document_number,
        alias,
        first_tag,
        name_first = name_last as is_one_word,
        uncapitalised(alias) as lower_alias,
        singular(lower_alias) as lemma
    from cut_spans
    where if(
        place_of(name_first) = 1 and pointer is null,
        has_capital(alias) and not has_capital(alias[2:]) and alias[2] != upper(alias[2]), false
    )
),

wanted as (select distinct unnest([alias, lower_alias]) as form from initial),

in_document as (
    select
        tagged_sentences.document_number,
        phrases.marked_text as form,
        count(*) as inside
    from phrases
    semi join wanted on phrases.marked_text = wanted.form
    inner join tagged_sentences
        on sentence_of(phrases.position) = tagged_sentences.sentence_id
    where place_of(phrases.position) > phrases.length
    group by all
)

select
    initial.first,
    initial.last,
    coalesce(lowers.inside, 0) = coalesce(uppers.inside, 0) as is_case_unsure,
    case
        when not is_case_unsure then coalesce(lowers.inside, 0) > coalesce(uppers.inside, 0)
        when nouns.is_proper and not nouns.is_common then false
        when initial.first_tag = 'NNPS' and initial.is_one_word and nouns.is_common then true
        else not starts_with(initial.first_tag, 'NNP')
    end as is_lowered,
    if(is_lowered, initial.lower_alias, null) as form
from nouns
right join initial on nouns.noun_key = hash(initial.lemma)
left join in_document as uppers
    on initial.document_number = uppers.document_number and initial.alias = uppers.form
left join in_document as lowers
    on initial.document_number = lowers.document_number and initial.lower_alias = lowers.form;
