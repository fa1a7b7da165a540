-- The cluster filter: Figure 1 of Van Durme and Pasca (2008).
create or replace view clustered_pairs as
select
    clusters.cluster_id,
    isa_pairs.instance,
    isa_pairs.label
from isa_pairs
inner join clusters on isa_pairs.instance = clusters.instance;

comment on view clustered_pairs is 'A row of isa_pairs whose instance is in a cluster.';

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

comment on view label_support is 'A label in a cluster. s_l counts the members that have it.';

create or replace view label_spread as
select
    label,
    count(*) as c_l
from label_support
group by label;

comment on view label_spread is 'A label. c_l counts the clusters in which some member has it.';

-- S_L > J * |S| is tested as a quotient: 29 / 100 is exactly the double 0.29, where 0.29 * 100
-- falls short of 29.
create or replace macro passes_j(s_l, cluster_size, j) as s_l / cluster_size > j::double;

comment on function passes_j is
'Whether the s_l members that have a label are more than the share j of their cluster.';

create or replace macro passes_k(c_l, k) as k is null or c_l < k;

comment on function passes_k is
'Whether the c_l clusters that have a label are fewer than k. A null k is no limit.';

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

comment on view pair_constraints is
'A pair, with how many in its cluster have the label (s_l), and how many clusters do (c_l).';

create or replace macro jk_pairs(j, k) as table
    select
        instance,
        label
    from pair_constraints
    where passes_j(s_l, cluster_size, j) and passes_k(c_l, k);

create or replace macro wide_j() as 0.01::double;

comment on function wide_j is 'Internal: the j of wide_pairs.';

create or replace macro wide_k() as 30;

comment on function wide_k is 'Internal: the k of wide_pairs.';

create or replace view wide_pairs as
select * from jk_pairs(wide_j(), wide_k());

comment on view wide_pairs is 'A pair that passes a loose cluster filter: jk_pairs(0.01, 30).';

create or replace view narrow_pairs as
select * from jk_pairs(0.2, 5);

comment on view narrow_pairs is 'A pair that passes a strict cluster filter: jk_pairs(0.2, 5).';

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
