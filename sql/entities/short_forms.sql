-- A short name or an abbreviation, and the fuller name that documents use it for.
-- A document's first such mention of each length stands for the rest, as reading them all is slow.
with shortened as (
    select
        name,
        last - first as width,
        min(position_of(sentence_id, first)) as opening,
        count(*) as mentions
    from name_mentions
    where way in (1, 2)
    group by document_number, name, way, width
),

counted as (
    select
        shortened.name as form,
        string_split(marked_text, ' ')[place_of(opening):place_of(opening) + width] as words,
        sum(shortened.mentions) as mentions,
        count(*) as documents
    from tagged_sentences
    inner join shortened on tagged_sentences.sentence_id = sentence_of(shortened.opening)
    group by all
)

select
    form,
    regexp_replace(form_of(array_to_string(words, ' ')), ' ?[''’]s$', '') as short_form,
    sum(mentions)::int as mentions,
    sum(documents)::int as documents
from counted
group by all;
