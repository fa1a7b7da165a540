create or replace view postings as
select
    words.term,
    words.position,
    words.position // 1000 as sentence_id,
    nullif(split_part(words.left_text, ' ', 1), '') as previous_term,
    written(phrases.marked_text) as left_phrase,
    case when words.right_length > 0 then written(words.right_text) end as right_phrase
from word_postings as words
left join phrase_postings as phrases
    on words.term = phrases.next_term and words.position = phrases.position + 1
where words.term != '';

comment on view postings is
'A word''s occurrence with its neighbours. position is 1000 * sentence_id + its place from 1.';
