-- The best reading for each instance and label of a sentence, unless it is more likely wrong.
delete from extractions;

insert into extractions by name
with spelled as (
    select
        label,
        first_value(label)
            over (partition by letters_of(label) order by count(*) desc, label)
            as usual
    from cued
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
    from cued
    inner join spelled using (label)
),

best as (
    select
        usual as label,
        max(score) as score,
        arg_min(reading, (-score, pattern, label_last, cues_hash)) as reading
    from scored
    where scored.score >= 0
    group by sentence_id, first_word, last_word, usual
)

select
    cued.* exclude (label_last, label),
    best.label,
    best.score,
    place_of(cued.label_last) as label_word
from cued
inner join best on cued.rowid = best.reading;

delete from extracted_pairs;

insert into extracted_pairs by name
select
    instance,
    label,
    count(distinct text_hash) as frequency
from extractions
group by instance, label
order by label, instance;

drop table cued;
