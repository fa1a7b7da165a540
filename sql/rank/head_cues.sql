-- An instance under a head noun, with what the whole corpus says about that.
-- Streamed, since it has one reader.
with clustered as materialized (
    select
        hash(instance) as instance_id,
        hash(cluster_id) as cluster_id
    from clusters
),

supports as materialized (
    select
        head,
        cluster_id,
        count(*)::int as s_l
    from head_pairs
    inner join clustered using (instance_id)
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
        sum(count(*)) over (partition by sort) / sum(count(*)) over () as share,
        -- This leaves the pair itself out, and starts from no opinion.
        ((alike - 1) / share + 10) / (members - 1 + 10) as affinity
    from head_pairs
    group by head, sort
),

rivals as (
    select
        instance_id,
        max(sources) as most_sources
    from head_pairs
    where sources > 1
    group by instance_id
),

-- Among presidents, "Roosevelt" is one of those who have a full name there.
surnames as (
    select distinct hash(last_word(instance), head) as member_id
    from head_pairs
    where sort = 'named person' and contains(instance, ' ') and sources > 1
),

members as (
    select
        *,
        hash(instance, head) as member_id
    from head_pairs
)

select
    members.member_id,
    members.sources,
    members.has_both_sides,
    starts_with(members.sort, 'named') as is_name,
    surnames.member_id is not null and members.sort = 'named person' as is_surname,
    instances.occurrences,
    rivals.most_sources,
    likeness.likeness,
    supports.s_l,
    (spreads.c_l + 10) / (spreads.clustered + 20) as spread,
    head_sorts.affinity
from members
inner join head_sorts using (head, sort)
left join rivals using (instance_id)
left join instances on members.instance_id = hash(instances.instance)
left join likeness using (member_id)
left join clustered using (instance_id)
left join supports on members.head = supports.head and clustered.cluster_id = supports.cluster_id
left join spreads on members.head = spreads.head
left join surnames using (member_id);
