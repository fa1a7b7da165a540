-- The rest of Van Durme and Pasca's experiments.

-- At one K, a class or an instance is kept if its pair with the largest share of a cluster is.
create or replace view jk_sweep as
with ks as (
    select unnest([2, 5, 10, 20, 30, 100, null]) as k
),

js as (
    select unnest([0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3]::double[]) as j
),

shares as materialized (
    select
        instance,
        label,
        c_l,
        s_l / cluster_size as share
    from pair_constraints
),

best as (
    select
        'pairs' as measure,
        share,
        c_l
    from shares
    union all
    select
        'classes' as measure,
        max(share) as share,
        c_l
    from shares
    group by label, c_l
),

candidates as (
    select
        ks.k,
        best.measure,
        best.share
    from best
    inner join ks on passes_k(best.c_l, ks.k)
    union all
    select
        ks.k,
        'instances' as measure,
        max(shares.share) as share
    from shares
    inner join ks on passes_k(shares.c_l, ks.k)
    group by ks.k, shares.instance
),

tallies as (
    select
        k,
        measure,
        share,
        count(*) as amount
    from candidates
    group by all
)

select
    js.j,
    ks.k,
    coalesce(sum(tallies.amount) filter (tallies.measure = 'pairs'), 0)::bigint as pairs,
    coalesce(sum(tallies.amount) filter (tallies.measure = 'instances'), 0)::bigint as instances,
    coalesce(sum(tallies.amount) filter (tallies.measure = 'classes'), 0)::bigint as classes
from js
cross join ks
left join tallies on ks.k is not distinct from tallies.k and js.j < tallies.share
group by js.j, ks.k
order by js.j, ks.k;

comment on view jk_sweep is
'How many pairs, instances and classes the cluster filter, jk_pairs, keeps at one j and k.';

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
'A member of a cluster, with one of that cluster''s top 3 labels (Pantel and Ravichandran).';
