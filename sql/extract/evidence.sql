-- The best reading for each instance and label of a sentence, unless its log odds are those
-- of less than a 40% chance.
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
)

select distinct on (sentence_id, first_word, last_word, spelled.usual)
    readings.* exclude (label_last, label),
    spelled.usual as label,
    readings.label_last % 1000 as label_word,
    hash(tagged_sentences.marked_text) as text_hash
from scored('cued', 'reading') as readings
inner join spelled using (label)
inner join tagged_sentences using (sentence_id)
where readings.score >= -0.4
order by
    sentence_id asc,
    first_word asc,
    last_word asc,
    spelled.usual asc,
    readings.score desc,
    pattern asc,
    label_word asc,
    cues asc;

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
