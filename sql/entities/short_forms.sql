-- A short name or an abbreviation, and the fuller name that documents use it for.
with shortened as (
    select * from name_mentions
    where way in (1, 2)
)

select
    shortened.name as form,
    regexp_replace(
        words_between(string_split(tagged_sentences.marked_text, ' '), first, last), ' ?[''’]s$', ''
    ) as short_form,
    shortened.way = 2 as is_abbreviation,
    count(*)::int as mentions,
    count(distinct shortened.document_number)::int as documents
from tagged_sentences
inner join shortened using (sentence_id)
group by all;
