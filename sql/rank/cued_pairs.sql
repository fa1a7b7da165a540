-- A pair with the amount of each cue. etl/data/weights.tsv says in words what they are.
-- In a file of one sentence all are 0 but those of the reading itself.
with grouped as materialized (
    select
        instance,
        label,
        pair_id,
        member_id,
        count(text_hash) as readings,
        coalesce(sum(imported_frequency), 0)::bigint as imported,
        max(score) as best,
        bool_and(is_rolled_up) as is_rolled_up,
        bool_or(is_own or imported_frequency is not null) as is_own
    from class_readings
    group by instance, label, pair_id, member_id
),

repeated as (
    select
        pair_id,
        count(distinct text_hash) as texts,
        count(distinct witness) as witnesses
    from class_readings
    where
        pair_id in (
            select grouped.pair_id from grouped
            where grouped.readings > 1
        )
    group by pair_id
),

pairs as (
    select
        grouped.*,
        coalesce(texts, readings) + imported as frequency,
        coalesce(witnesses, readings) + imported as sources
    from grouped
    left join repeated using (pair_id)
),

-- "Source company" is what is left of "open source company" without its adjective.
unsaid as (
    select label from grouped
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
inner join head_cues using (member_id);
