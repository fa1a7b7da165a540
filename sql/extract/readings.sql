-- One way to take a candidate, with the spans of its names and its label.
-- "Towns lie there, such as Vigo": a label stands apart only if no phrase, bar one in its
-- brackets, lies between it and the list.
with next_phrases as (
    select
        nearest.last as label_last,
        min(later.last) as next_last
    from neighbouring_phrases as nearest
    inner join neighbouring_phrases as later
        on nearest.sentence_id = later.sentence_id and later.place - nearest.place between 1 and 2
    where
        not (
            nearest.next_key = key_of('(')
            and later.next_key = key_of(')')
            and later.place = nearest.place + 1
        )
    group by nearest.last
),

kept as materialized (
    select first_readings.* from first_readings
    anti join next_phrases
        on
            first_readings.label_last = next_phrases.label_last
            and ends_with(first_readings.pattern, ', apart')
            and first_readings.gap_last >= next_phrases.next_last
)

select * from kept
union all by name
-- "Ports of Spain such as Vigo": each of the phrases before the nearest is a reading too.
select
    kept.* replace (
        earlier.first as label_first,
        earlier.last as label_last,
        nearest.place - earlier.place as distance,
        'earlier noun' as link
    )
from neighbouring_phrases as nearest
inner join kept on nearest.last = kept.label_last
inner join neighbouring_phrases as earlier
    on nearest.sentence_id = earlier.sentence_id and nearest.place - earlier.place between 1 and 5
where kept.construction = 'examples' and not earlier.is_name
union all by name
-- "A species of beetle" is a beetle, as well as a species.
select
    kept.* replace (
        word_postings.position + 1 as label_first,
        word_postings.position + word_postings.right_length as label_last,
        'kind of' as link
    )
from word_postings
inner join kept on kept.label_last + 1 = word_postings.position
where
    kept.has_complement
    and kept.construction in ('definition', 'apposition', 'others')
    and word_postings.term_key = key_of('of')
    and word_postings.right_length > 0;
