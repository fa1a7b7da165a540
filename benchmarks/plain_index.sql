-- The baseline: one table sorted by term and position, with every kind of neighbour as text.
-- It is filled a range of terms at a time, which bounds the memory.
insert into plain.postings
with own_terms as (
    select * from terms
    where term != '' and term >= $low and ($high::varchar is null or term < $high)
),

phrases as (
    select
        phrase_postings.position + 1 as position,
        phrase_postings.marked_text,
        phrase_postings.head_length,
        list_sides.earlier
    from phrase_postings
    semi join own_terms on phrase_postings.next_key = own_terms.term_key
    left join list_sides on phrase_postings.position + phrase_postings.rest = list_sides.position
),

words as (
    select
        own_terms.term,
        word_postings.*,
        string_split(word_postings.left_text, ' ') as left_parts,
        word_postings.position + word_postings.right_length as right_end
    from word_postings
    inner join own_terms using (term_key)
)

select
    words.term,
    words.position,
    left_parts[2]::utinyint as left_class,
    if(left_class > 0, coalesce(nullif(left_parts[3], ''), left_parts[1]), null) as left_word,
    written(phrases.marked_text) as left_phrase,
    if(head_length > 0, written(last_words(phrases.marked_text, head_length)), null) as left_name,
    phrases.earlier as left_list,
    right_class,
    if(right_class > 0, written(split_part(right_text, ' ', 1)), null) as right_word,
    if(right_length > 0, written(right_text), null) as right_phrase,
    right_length,
    if(right_name_length > 0, written(first_words(right_text, right_name_length)), null)
        as right_name,
    right_name_length,
    if(right_length > 0, list_sides.later, null) as right_list,
    if(right_length > 0, coalesce(list_sides.list_end, right_end) - words.position, 0)
        as right_list_length
from words
left join phrases on words.position = phrases.position
left join list_sides on words.right_end = list_sides.position
order by words.term, words.position;
