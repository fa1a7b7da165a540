-- A pair with the amount of each cue. etl/data/weights.tsv says in words what they are.
-- In a file of one sentence all are 0 but those of the reading itself.
with pairs as (
    select
        instance,
        label,
        any_value(head) as head,
        count(distinct text_hash) + coalesce(sum(imported_frequency), 0)::bigint as frequency,
        count(distinct witness) + coalesce(sum(imported_frequency), 0) as sources,
        max(reading_score(names_score, label_score, said_score, is_own)) as best,
        bool_and(is_rolled_up) as is_rolled_up,
        bool_or(is_own or imported_frequency is not null) as is_own
    from class_readings
    group by instance, label
),

-- "Source company" is what the adjective step leaves of "open source company".
unsaid as (
    select label from pairs
    where contains(label, ' ')
    group by label
    having bool_and(is_rolled_up) and lower(label) not in (select nouns.noun from nouns)
)

select
    instance,
    label,
    frequency,
    1 as constant,
    if(is_own, null, best) as clearest,
    ln(pairs.sources) as sources,
    has_both_sides as both_sides,
    if(contains(label, ' '), null, ln(most_sources / head_cues.sources)) as other_labels,
    if(is_name, ln(greatest(occurrences / head_cues.sources, 1)), null) as name_unlabelled,
    if(is_name, null, ln(greatest(occurrences / head_cues.sources, 1))) as term_unlabelled,
    ln(s_l) as s_l,
    10 * (spread - 0.5) as c_l,
    10 * (likeness - 0.4) as likeness,
    ln(affinity) as affinity,
    label in (from unsaid) as unsaid_label,
    is_surname as surname,
    is_own as own
from pairs
inner join head_cues using (instance, head);
