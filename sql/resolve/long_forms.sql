-- An abbreviation in one document, and what the document defines it as.
-- Schwartz and Hearst's rule: the shortest run of words before the bracket that starts with the
-- abbreviation's first letter and has the others in order.
with abbreviations as (
    select distinct
        document_number,
        alias
    from cut_spans
    where regexp_full_match(alias, '\pL?\p{Lu}[\pL\pN]{0,4}[\p{Lu}\pN]s?')
),

definitions as (
    select
        abbreviations.*,
        phrase_postings.position,
        regexp_extract(
            written(phrase_postings.marked_text),
            '(?i)^(?:.* )?('
            || array_to_string(string_split(rtrim(alias, 's'), ''), '.*')
            || '.*)$',
            1
        ) as form
    from phrase_postings
    inner join
        sentence_documents
        on sentence_of(phrase_postings.position) = sentence_documents.sentence_id
    inner join abbreviations
        on
            sentence_documents.document_number = abbreviations.document_number
            and phrase_postings.second_key = key_of(lower(abbreviations.alias))
    where phrase_postings.next_key = key_of('(')
)

select
    document_number,
    alias,
    arg_min(regexp_replace(form, '["“”]', '', 'g'), position) as form
from definitions
where
    not contains(form, alias)
    and length(form) > 2 * length(alias)
    and len(string_split(form, ' ')) <= length(alias) + 3
group by document_number, alias;
