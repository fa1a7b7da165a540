-- Two names with "and" between them that are one, as "Trinidad and Tobago" is: the dictionary
-- has it as a place, or its document has it as one name about as often as its rarer half.
with halves as (
    select
        lefts.position - lefts.head_length + 1 as first,
        lefts.position as left_last,
        rights.position - rights.length + 1 as right_first,
        rights.position as last,
        written(last_words(lefts.marked_text, lefts.head_length)) as left_name,
        written(rights.marked_text) as right_name
    from phrases as lefts
    inner join listed_phrases as rights on lefts.position + 1 = rights.position - rights.length
    where lefts.next_key = key_of('and') and lefts.head_length > 0 and rights.head_length > 0
),

totals as materialized (
    select
        document_number,
        name,
        count(*) as total
    from name_mentions
    where
        document_number in (
            select joined.document_number from name_mentions as joined
            where contains(joined.name, ' and ')
        )
    group by all
)

select halves.* exclude (left_name, right_name)
from tagged_sentences as own
inner join halves on own.sentence_id = sentence_of(halves.last)
left join totals as whole
    on
        own.document_number = whole.document_number
        and halves.left_name || ' and ' || halves.right_name = whole.name
left join totals as lefts
    on whole.document_number = lefts.document_number and halves.left_name = lefts.name
left join totals as rights
    on whole.document_number = rights.document_number and halves.right_name = rights.name
left join nouns on lower(halves.left_name || ' and ' || halves.right_name) = nouns.noun
where
    nouns.is_proper and not nouns.is_common
    or whole.total >= 0.4 * least(coalesce(lefts.total, 1), coalesce(rights.total, 1));
