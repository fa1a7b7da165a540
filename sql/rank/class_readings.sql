-- A reading, under one class that its label counts towards. An imported pair is one reading.
with all_readings as (
    select * exclude (first_word, last_word, alias, pattern, is_pointer) from extractions
    union all by name
    select
        instance,
        label,
        frequency as imported_frequency
    from imported_pairs
)

select
    all_readings.* exclude (noun_score, score, guess, wording, opens_document, label_word) replace (
        refinements.class_label as label,
        case
            when all_readings.label = refinements.class_label then all_readings.label_score
            when not contains(refinements.class_label, ' ') then all_readings.noun_score
            else (all_readings.label_score::int + all_readings.noun_score) // 2
        end as label_score
    ),
    witness(all_readings.guess, all_readings.wording, all_readings.document_number) as witness,
    all_readings.label != refinements.class_label as is_rolled_up,
    head_noun(refinements.class_label) as head
from all_readings
inner join refinements on all_readings.label = refinements.label
-- "Restriction enzymes" are no member of the class restriction enzyme.
where
    all_readings.label = refinements.class_label
    or lower(all_readings.instance)
    not in (refinements.class_label, refinements.class_label || 's');
