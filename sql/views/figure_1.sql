-- The cluster filter: Figure 1 of Van Durme and Pasca (2008).
-- A label's counts depend on its own pairs alone, so a look-up gives these macros only those.
create or replace macro with_clusters(some_pairs) as table
    select
        clusters.cluster_id,
        own.instance,
        own.label
    from query_table(some_pairs) as own
    inner join clusters on own.instance = clusters.instance;

create or replace macro support_among(some_clustered) as table
    with sizes as (
        select
            cluster_id,
            count(*) as cluster_size
        from clusters
        group by cluster_id
    )

    select
        own.cluster_id,
        own.label,
        count(*) as s_l,
        sizes.cluster_size
    from query_table(some_clustered) as own
    inner join sizes on own.cluster_id = sizes.cluster_id
    group by all;

create or replace macro constraints_among(pairs_of_labels) as table
    with clustered as materialized (select * from with_clusters(pairs_of_labels)),

    supports as (
        select
            *,
            count(*) over (partition by label) as c_l
        from support_among('clustered')
    )

    select
        clustered.instance,
        label,
        cluster_id,
        supports.s_l,
        supports.cluster_size,
        supports.c_l
    from clustered
    inner join supports using (cluster_id, label);

create or replace view clustered_pairs as
select * from with_clusters('isa_pairs');

comment on view clustered_pairs is 'A row of isa_pairs whose instance is in a cluster.';

create or replace view label_support as
select * from support_among('clustered_pairs');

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
select * from constraints_among('isa_pairs');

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
