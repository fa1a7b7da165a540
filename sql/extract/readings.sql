-- One way to take a candidate, with the spans of its names and its label.
-- "Towns lie there, such as Vigo": a label stands apart only if no phrase, bar one in its
-- brackets, lies between it and the list.
with kept as materialized (
    select first_readings.* from first_readings
    anti join neighbouring_phrases as nearest
        on
            if(ends_with(first_readings.pattern, ', apart'), first_readings.label_last, null)
            = nearest.last
            and first_readings.gap_last >= nearest.next_last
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
select kept.* replace (later.first as label_first, later.last as label_last, 'kind of' as link)
from neighbouring_phrases as later
inner join kept on later.first = kept.label_last + 2
where kept.has_complement and kept.construction in ('definition', 'apposition', 'others');
