-- A mention whose capital only opens its sentence, and its form without that.
with initial as (
    select
        first,
        last,
        document_number,
        alias,
        tags,
        lower(alias[1]) || alias[2:] as lower_alias
    from cut_spans
    where place_of(name_first) = 1 and regexp_full_match(alias, '\p{Lu}\p{Ll}[^\p{Lu}]*')
),

wanted as (select distinct unnest([alias, lower_alias]) as form from initial),

in_document as (
    select
        sentence_documents.document_number,
        phrase_postings.marked_text as form,
        count(*) as inside
    from phrase_postings
    semi join wanted
        on phrase_postings.marked_text = wanted.form
    inner join
        sentence_documents
        on sentence_of(phrase_postings.position) = sentence_documents.sentence_id
    where
        place_of(phrase_postings.position) > phrase_postings.length
        and (sentence_documents.document_number, phrase_postings.marked_text) in (
            select (initial.document_number, unnest([initial.alias, initial.lower_alias]))
            from initial
        )
    group by all
),

in_corpus as (
    select
        form,
        sum(inside) as inside
    from forms
    group by form
),

counted as (
    select
        initial.*,
        coalesce(own_upper.inside, 0) as own_upper,
        coalesce(own_lower.inside, 0) as own_lower,
        coalesce(all_upper.inside, 0) as all_upper,
        coalesce(all_lower.inside, 0) as all_lower,
        nouns.is_common,
        nouns.is_proper
    from initial
    left join in_document as own_upper
        on initial.document_number = own_upper.document_number and initial.alias = own_upper.form
    left join in_document as own_lower
        on
            initial.document_number = own_lower.document_number
            and initial.lower_alias = own_lower.form
    left join in_corpus as all_upper on initial.alias = all_upper.form
    left join in_corpus as all_lower on initial.lower_alias = all_lower.form
    left join nouns on singular(initial.lower_alias) = nouns.noun
)

select
    first,
    last,
    lower_alias as form
from counted
where
    case
        when own_lower != own_upper then own_lower > own_upper
        when all_lower > 10 * all_upper then true
        when all_upper > 10 * all_lower then false
        when is_proper and not is_common then false
        when tags = 'NNPS' and is_common then true
        else not starts_with(tags, 'NNP')
    end;
