-- Van Durme and Pasca's Figure 1.
create or replace view clustered_pairs as
select
    clusters.cluster_id,
    isa_pairs.instance,
    isa_pairs.label
from isa_pairs
inner join clusters on isa_pairs.instance = clusters.instance;

comment on view clustered_pairs is 'A pair of P whose instance is in a cluster.';

create or replace view label_support as
with sizes as (
    select
        cluster_id,
        count(*) as cluster_size
    from clusters
    group by cluster_id
)

select
    clustered_pairs.cluster_id,
    clustered_pairs.label,
    count(*) as s_l,
    sizes.cluster_size
from clustered_pairs
inner join sizes on clustered_pairs.cluster_id = sizes.cluster_id
group by all;

comment on view label_support is 'S_L: how many members of a cluster have a label.';

create or replace view label_spread as
select
    label,
    count(*) as c_l
from label_support
group by label;

comment on view label_spread is 'C_L: in how many clusters a label occurs.';

-- S_L > J * |S| is tested as a quotient: 29 / 100 is exactly the double 0.29, where 0.29 * 100
-- falls short of 29.
create or replace macro passes_j(s_l, cluster_size, j) as s_l / cluster_size > j::double;

comment on function passes_j is 'Whether S_L is more than J times the size of the cluster.';

create or replace macro passes_k(c_l, k) as k is null or c_l < k;

comment on function passes_k is 'Whether C_L is less than K. A null K is no limit.';

create or replace view pair_constraints as
select
    clustered_pairs.instance,
    clustered_pairs.label,
    clustered_pairs.cluster_id,
    label_support.s_l,
    label_support.cluster_size,
    label_spread.c_l
from clustered_pairs
inner join label_support
    on
        clustered_pairs.cluster_id = label_support.cluster_id
        and clustered_pairs.label = label_support.label
inner join label_spread on clustered_pairs.label = label_spread.label;

comment on view pair_constraints is 'A clustered pair with the counts that J and K test.';

create or replace macro jk_pairs(j, k) as table
    select
        instance,
        label
    from pair_constraints
    where passes_j(s_l, cluster_size, j) and passes_k(c_l, k);

create or replace macro wide_j() as 0.01::double;

comment on function wide_j is 'Internal: the J of the paper''s wide setting.';

create or replace macro wide_k() as 30;

comment on function wide_k is 'Internal: the K of the paper''s wide setting.';

create or replace view wide_pairs as
select * from jk_pairs(wide_j(), wide_k());

comment on view wide_pairs is 'A pair that Figure 1 keeps at wide_j() and wide_k().';

create or replace view narrow_pairs as
select * from jk_pairs(0.2, 5);

comment on view narrow_pairs is 'A pair that Figure 1 keeps at J = 0.2, K = 5.';

create or replace macro expanded_pairs(j, k, expanded_label, label_j, label_k) as table
    select * from jk_pairs(j, k)
    union
    select * from jk_pairs(label_j, label_k)
    where label = expanded_label;

create or replace macro jk_classes(j, k) as table
    select
        refinements.class_label as label,
        kept.instance
    from jk_pairs(j, k) as kept
    inner join refinements on kept.label = refinements.label
    group by all;
