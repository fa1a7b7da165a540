-- A reading, under one class that its label counts towards. An imported pair is one reading.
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
    head_noun(refinements.class_label) as head
from all_readings
inner join refinements on all_readings.label = refinements.label
-- "Restriction enzymes" are no member of the class restriction enzyme.
where
    all_readings.label = refinements.class_label
    or lower(all_readings.instance)
    not in (refinements.class_label, refinements.class_label || 's');
