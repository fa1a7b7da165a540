-- The best reading for each instance and label of a sentence, unless its log odds are those
-- of less than a 40% chance.
delete from extractions;

insert into extractions by name
with numbered as (
    select
        *,
        row_number() over () as reading_id
    from cued
),

scores as (
    select
        listed.reading_id,
        coalesce(sum(weights.weight), 0) as score
    from (select reading_id, unnest(cues) as cue from numbered) as listed
    left join weights on weights.model = 'reading' and listed.cue = weights.cue
    group by all
),

spelled as (
    select
        label,
        first_value(label) over (partition by letters_of(label) order by count(*) desc, label) as usual
    from cued
    group by label
)

select distinct on (sentence_id, first_word, last_word, spelled.usual)
    numbered.* exclude (reading_id, label_last, label),
    spelled.usual as label,
    numbered.label_last % 1000 as label_word,
    scores.score,
    hash(tagged_sentences.marked_text) as text_hash
from numbered
inner join scores using (reading_id)
inner join spelled using (label)
inner join tagged_sentences using (sentence_id)
where scores.score >= -0.4
order by sentence_id, first_word, last_word, spelled.usual, scores.score desc, pattern, label_word;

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
