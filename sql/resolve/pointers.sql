-- An "it" or "the company" at one end of a noun relation, taken for its document's topic.
select
    spans.* exclude (is_label, is_name, is_whole_name, marked_text, tags, head_length),
    document_topics.instance,
    document_topics.sort,
    spans.first as name_first,
    spans.marked_text as alias,
    true as is_name,
    hash(letters_of(document_topics.instance)) as letters,
    if(spans.tags = 'PRP', 'a pronoun', 'a common noun') as pointer
from short_spans as spans
inner join document_topics using (document_number)
where
    spans.is_name and case
        when lower(spans.marked_text) = 'it' then document_topics.sort != 'named person'
        when
            lower(spans.marked_text) in ('he', 'she')
            then document_topics.sort = 'named person'
        when spans.tags = 'DT NN' and regexp_matches(spans.marked_text, '^[Tt]h(e|is) ')
            then
                list_contains(document_topics.heads, last_word(spans.marked_text))
                or document_topics.sort = 'named organization'
                and is_listed(last_word(spans.marked_text), 'organization_nouns')
    end;
