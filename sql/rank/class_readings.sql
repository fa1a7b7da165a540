-- A reading, under one class that its label counts towards. An imported pair is one reading.
with all_readings as (
    select
        *,
        witness(short_guess, wording, document_number) as witness
    from extractions
    union all by name
    select
        instance,
        label,
        frequency as imported_frequency
    from imported_pairs
),

classes as (
    select
        hash(label) as label_id,
        class_label,
        label != class_label as is_rolled_up,
        head_noun(class_label) as head
    from refinements
)

select
    instance,
    class_label as label,
    head,
    hash(instance, class_label) as pair_id,
    hash(instance, head) as member_id,
    is_rolled_up,
    text_hash,
    witness,
    sort,
    instance_is_left,
    is_own,
    imported_frequency,
    said_score,
    reading_score(
        names_score,
        case
            when not is_rolled_up then label_score
            when not contains(class_label, ' ') then noun_score
            else (label_score::int + noun_score) // 2
        end,
        said_score, is_own
    ) as score
from all_readings
inner join classes on hash(all_readings.label) = classes.label_id
-- "Restriction enzymes" are no member of the class restriction enzyme.
where if(is_rolled_up, lower(instance) not in (class_label, class_label || 's'), true);
