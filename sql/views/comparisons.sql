-- The rest of Van Durme and Pasca's experiments.
create or replace view jk_sweep as
with settings as (
    select
        js.j,
        ks.k
    from unnest([0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3]::double[]) as js (j)
    cross join unnest([2, 5, 10, 20, 30, 100, null]) as ks (k)
),

kept as (
    select
        settings.j,
        settings.k,
        count(*) as pairs,
        count(distinct pair_constraints.instance) as instances,
        count(distinct pair_constraints.label) as classes
    from settings
    inner join pair_constraints
        on
            passes_j(pair_constraints.s_l, pair_constraints.cluster_size, settings.j)
            and passes_k(pair_constraints.c_l, settings.k)
    group by all
)

select
    settings.j,
    settings.k,
    coalesce(kept.pairs, 0) as pairs,
    coalesce(kept.instances, 0) as instances,
    coalesce(kept.classes, 0) as classes
from settings
left join kept on settings.j = kept.j and settings.k is not distinct from kept.k
order by settings.j, settings.k;

comment on view jk_sweep is 'What Figure 1 keeps at one setting of J and K (Figure 2 and Table 2).';

create or replace macro jk_class_sizes(j, k) as table
with sizes as (
    select count(*) as size
    from jk_pairs(j, k)
    group by label
)

select
    limits.at_most,
    count(sizes.size) as classes
from unnest([5, 10, 25, 50, 500, null]) as limits (at_most)
left join sizes on sizes.size <= coalesce(limits.at_most, sizes.size)
group by limits.at_most
order by limits.at_most;

create or replace view cluster_labelled_pairs as
with top_labels as (
    select
        cluster_id,
        label
    from label_support
    where s_l > 1
    qualify row_number() over (partition by cluster_id order by s_l desc, label asc) <= 3
)

select
    clusters.instance,
    top_labels.label
from clusters
inner join top_labels on clusters.cluster_id = top_labels.cluster_id;

comment on view cluster_labelled_pairs is
'A pair by Pantel and Ravichandran''s labelling: every member gets its cluster''s top three labels.';
