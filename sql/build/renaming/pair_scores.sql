-- A pair of a touched name. It has the best score of the pairs that its evidence comes from.
with said as (
    select
        old_instance,
        instance,
        label,
        text_hash
    from extractions
    union all by name
    select
        *,
        instance as old_instance
    from imported_pairs
    semi join touched_names using (instance)
)

select
    said.instance,
    refinements.class_label as label,
    count(distinct said.text_hash) + coalesce(sum(said.frequency), 0) as frequency,
    max(scored.probability) as probability,
    arg_max(scored.amounts, (scored.probability, scored.amounts)) as amounts
from refinements
inner join said on refinements.label = said.label
inner join old_pair_scores as scored
    on said.old_instance = scored.instance and refinements.class_label = scored.label
where said.label = class_label or lower(said.instance) not in (class_label, class_label || 's')
group by all;
