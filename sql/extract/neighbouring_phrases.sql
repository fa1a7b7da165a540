-- A phrase of a sentence where a reading's label may be another noun than the pattern's.
select
    position - length + 1 as first,
    position as last,
    sentence_of(position) as sentence_id,
    head_length > 0 and kind > 0 as is_name,
    row_number() over in_order as place,
    -- Where the next phrase ends, bar one in brackets.
    if(
        next_key = key_of('(') and lead(next_key) over in_order = key_of(')'),
        lead(position, 2) over in_order, lead(position) over in_order
    ) as next_last
from phrases
where
    rest = 0
    and sentence_of(position) in (
        select sentence_of(readings.label_last) from first_readings as readings
        where readings.construction = 'examples' or readings.has_complement
    )
window in_order as (order by position);
