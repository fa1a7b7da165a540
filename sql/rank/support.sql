-- Every reading, under each class that its label counts towards. An imported pair is one reading.
create or replace temporary table class_readings as
with all_readings as (
    select
        * exclude (first_word, last_word, alias, cues),
        rowid as reading,
        hash(cues) as cues_hash
    from extractions
    union all by name
    select
        instance,
        label,
        'imported' as pattern,
        frequency as imported_frequency
    from imported_pairs
)

select
    all_readings.* replace (refinements.class_label as label),
    all_readings.label = refinements.class_label as is_own,
    lower(last_word(refinements.class_label)) as head
from all_readings
inner join refinements on all_readings.label = refinements.label;

-- What the text says of an instance under any label with one head noun.
create or replace temporary table head_pairs as
select
    instance,
    head,
    count(distinct text_hash) + coalesce(max(imported_frequency), 0) as sentences,
    least(count(distinct document_number), count(distinct text_hash)) as documents,
    count(distinct pattern) as patterns,
    coalesce(min(instance_is_left) != max(instance_is_left), false) as has_both_sides,
    coalesce(arg_max(sort, (score, sort)), 'common') as sort,
    max(score) as best_score,
    count(distinct text_hash) filter (score >= 1) as clear_sentences
from class_readings
group by instance, head;
