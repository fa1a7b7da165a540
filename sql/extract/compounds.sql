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

wholes as (
    select
        document_number,
        name,
        count(*) as total
    from name_mentions
    where contains(name, ' and ')
    group by all
),

places as (
    select noun from nouns
    where contains(noun, ' and ') and is_proper and not is_common
),

joined as materialized (
    select
        halves.*,
        wholes.document_number,
        wholes.total,
        places.noun is not null as is_place
    from tagged_sentences as own
    inner join halves on own.sentence_id = sentence_of(halves.last)
    left join wholes
        on
            own.document_number = wholes.document_number
            and halves.left_name || ' and ' || halves.right_name = wholes.name
    left join places on lower(halves.left_name || ' and ' || halves.right_name) = places.noun
    where wholes.total > 0 or places.noun is not null
),

totals as (
    select
        document_number,
        name,
        count(*) as total
    from name_mentions
    where name in (select unnest([joined.left_name, joined.right_name]) from joined)
    group by all
)

select joined.* exclude (left_name, right_name, document_number, total, is_place)
from joined
left join totals as lefts
    on joined.document_number = lefts.document_number and joined.left_name = lefts.name
left join totals as rights
    on joined.document_number = rights.document_number and joined.right_name = rights.name
where
    joined.is_place
    or joined.total >= 0.4 * least(coalesce(lefts.total, 1), coalesce(rights.total, 1));
