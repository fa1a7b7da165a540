-- The candidates for a class. Under several labels, a sentence still counts once.
with likeliest as (
    select
        instance,
        max(probability) as probability
    from scored_pairs
    where label in (select unnest($labels::varchar[]))
    group by instance
),

own_labels as (
    select distinct label
    from refinements
    where class_label in (select unnest($labels::varchar[]))
),

counts as (
    select
        instance,
        count(distinct text_hash) as frequency,
        count(distinct text_hash) filter (instance_is_left) as left_frequency
    from class_extractions($labels)
    where not $is_cut::boolean or document_number in (from chosen_documents)
    group by instance
    union all
    select
        instance,
        frequency,
        0 as left_frequency
    from imported_pairs
    semi join own_labels using (label)
    where not $is_cut::boolean
)

select
    '' as subject,
    likeliest.instance as object,
    sum(counts.frequency)::bigint as frequency,
    sum(counts.left_frequency)::bigint as left_frequency,
    sum(counts.frequency)::bigint as smoothed_frequency,
    likeliest.probability,
    false as is_past,
    likeliest.instance in (
        select chosen.instance from chosen
        where chosen.label in (select unnest($labels::varchar[]))
    ) as is_chosen
from likeliest
inner join counts using (instance)
group by likeliest.instance, likeliest.probability;
