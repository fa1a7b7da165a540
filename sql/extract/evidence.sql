-- The best reading for each instance and label of a sentence, unless it is more likely wrong.
delete from extractions;

insert into extractions by name
with texts as materialized (
    select
        sentence_id,
        hash(marked_text) as text_hash
    from tagged_sentences
),

spelled as (
    select
        label,
        first_value(label)
            over (partition by letters_of(label) order by count(*) desc, label)
            as usual
    from cued
    group by label
)

select
    readings.* exclude (label_last, label),
    spelled.usual as label,
    readings.label_last % 1000 as label_word,
    texts.text_hash
from scored('cued', 'reading') as readings
inner join spelled using (label)
inner join texts using (sentence_id)
where readings.score >= 0
qualify
    row_number() over (
        partition by sentence_id, first_word, last_word, spelled.usual
        order by readings.score desc, pattern asc, label_word asc, hash(cues) asc
    ) = 1;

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
