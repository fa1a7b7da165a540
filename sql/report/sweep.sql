-- The rows of jk_sweep, without a distinct count for each setting: at one K, a class or an
-- instance is kept if the pair with its largest share of a cluster is.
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
