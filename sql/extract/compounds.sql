-- Two names with "and" between them that are one, as "Trinidad and Tobago" is: the dictionary
-- has it as a place, or the text has it as one phrase about as often as its rarer half.
with halves as (
    select
        lefts.position - lefts.head_length + 1 as first,
        lefts.position as left_last,
        rights.position - rights.length + 1 as right_first,
        rights.position as last,
        written(last_words(lefts.marked_text, lefts.head_length)) as left_name,
        written(rights.marked_text) as right_name
    from phrase_postings as lefts
    inner join list_members as rights on lefts.position + 1 = rights.position - rights.length
    where lefts.next_key = key_of('and') and lefts.head_length > 0 and rights.head_length > 0
),

totals as (
    select
        form,
        sum(total) as total
    from forms
    where is_capitalised(form)
    group by form
)

select halves.* exclude (left_name, right_name)
from halves
left join totals as whole on halves.left_name || ' and ' || halves.right_name = whole.form
left join totals as lefts on halves.left_name = lefts.form
left join totals as rights on halves.right_name = rights.form
left join nouns on lower(halves.left_name || ' and ' || halves.right_name) = nouns.noun
where
    nouns.is_proper and not nouns.is_common
    or whole.total >= 0.4 * least(coalesce(lefts.total, 1), coalesce(rights.total, 1));
