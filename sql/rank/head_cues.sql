-- An instance under a head noun, with what the whole corpus says about that.
with members as materialized (
    select
        head_pairs.*,
        clusters.cluster_id
    from head_pairs
    left join clusters on head_pairs.instance = clusters.instance
),

supports as materialized (
    select
        head,
        cluster_id,
        count(*) as s_l
    from members
    where cluster_id is not null
    group by all
),

spreads as (
    select
        head,
        count(*) as c_l,
        sum(s_l)::int as clustered
    from supports
    group by head
),

head_sorts as (
    select
        head,
        sort,
        count(*) as alike,
        sum(count(*)) over (partition by head) as members,
        sum(count(*)) over (partition by sort) / sum(count(*)) over () as share
    from head_pairs
    group by head, sort
),

rivals as (
    select
        instance,
        max(sources) as most_sources
    from head_pairs
    group by instance
),

-- Among presidents, "Roosevelt" is one of those who have a full name there.
surnames as (
    select distinct
        head,
        last_word(instance) as instance
    from head_pairs
    where sort = 'named person' and contains(instance, ' ') and sources > 1
)

select
    members.instance,
    members.head,
    members.sources,
    members.has_both_sides,
    starts_with(members.sort, 'named') as is_name,
    surnames.head is not null and members.sort = 'named person' as is_surname,
    instances.occurrences,
    rivals.most_sources,
    likeness.likeness,
    supports.s_l,
    (spreads.c_l + 10) / (spreads.clustered + 20) as spread,
    -- This leaves the pair itself out, and starts from no opinion.
    ((head_sorts.alike - 1) / head_sorts.share + 10) / (head_sorts.members - 1 + 10) as affinity
from members
inner join head_sorts using (head, sort)
inner join rivals using (instance)
left join instances using (instance)
left join likeness using (instance, head)
left join supports using (head, cluster_id)
left join spreads using (head)
left join surnames using (instance, head);
