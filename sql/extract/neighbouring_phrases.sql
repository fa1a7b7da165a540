-- A phrase of a sentence whose list of examples may belong to another noun than the pattern's.
select
    position - length + 1 as first,
    position as last,
    sentence_of(position) as sentence_id,
    next_key,
    head_length > 0 and kind > 0 as is_name,
    row_number() over (partition by sentence_id order by position) as place
from phrase_postings
where
    rest = 0
    and sentence_of(position) in (
        select sentence_of(readings.label_last) from first_readings as readings
        where readings.construction = 'examples'
    );
