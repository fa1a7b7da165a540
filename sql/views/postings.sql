-- Each table is joined to terms by itself, so that a filter on term reaches both.
create or replace view postings as
with phrases as (
    select
        terms.term,
        phrase_postings.position + 1 as position,
        phrase_postings.marked_text
    from terms
    inner join phrase_postings on terms.term_key = phrase_postings.next_key
)

select
    terms.term,
    words.position,
    sentence_of(words.position) as sentence_id,
    nullif(split_part(words.left_text, ' ', 1), '') as previous_term,
    written(phrases.marked_text) as left_phrase,
    case when words.right_length > 0 then written(words.right_text) end as right_phrase
from terms
inner join word_postings as words on terms.term_key = words.term_key
left join phrases on terms.term = phrases.term and words.position = phrases.position
where terms.term != '';

comment on view postings is
'A word''s occurrence with its neighbours. position is 1000 * sentence_id + its place from 1.';
