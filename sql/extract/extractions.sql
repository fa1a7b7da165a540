-- The best reading for an instance and a label in a sentence, at about even odds or better.
with spelled as (
    select
        label,
        first_value(label)
            over (partition by letters_of(label) order by count(*) desc, label)
            as usual
    from cued_readings
    group by label
),

scored as materialized (
    select
        cued.rowid as reading,
        sentence_id,
        first_word,
        last_word,
        label_last,
        pattern,
        spelled.usual,
        hash(cues) as cues_hash,
        log_odds(cues, 'reading') as score
    from cued_readings as cued
    inner join spelled using (label)
),

best as (
    select
        usual as label,
        max(score) as score,
        arg_min(reading, (-score, pattern, label_last, cues_hash)) as reading
    from scored
    where scored.score >= -0.25
    group by sentence_id, first_word, last_word, usual
)

select
    cued.* exclude (label_last, label),
    best.label,
    best.score,
    place_of(cued.label_last) as label_word
from cued_readings as cued
inner join best on cued.rowid = best.reading;
