-- How much each instance is like the seeds, by three signs. A seed's weight is its share of a vote.
with seeds as (
    select
        unnest($seeds::varchar[]) as instance,
        unnest($weights::double[]) as weight
),

-- Lists. A list that holds two seeds has picked their common sense, and counts for more.
seed_lists as (
    select
        listings.list_id,
        seeds.weight,
        count(*) over (partition by seeds.instance) as lists,
        count(*) over (partition by listings.list_id) as seeds_in_list
    from listings
    inner join seeds using (instance)
    where list_contains($seeds::varchar[], listings.instance)
),

listed as (
    select
        listings.instance,
        sum(seed_lists.weight * least(seed_lists.seeds_in_list, 3) / sqrt(seed_lists.lists + 3))
            as votes,
        count(distinct listings.list_id) as lists
    from listings
    inner join seed_lists using (list_id)
    group by listings.instance
),

-- Classes. One counts by how usual a label it is for the seeds, and most if it has them all.
shared_labels as (
    select
        label,
        power(sum(weight), 3) * sum(weight * sqrt(usualness)) as strength
    from seed_pairs
    inner join seeds using (instance)
    group by label
    order by strength desc, label asc
    limit 12
),

memberships as (
    select
        scored_pairs.instance,
        shared_labels.label,
        shared_labels.strength
        / sqrt(ln(count(*) over (partition by shared_labels.label) + 8)) as strength,
        scored_pairs.probability * scored_pairs.frequency / (scored_pairs.frequency + 2) as support
    from scored_pairs
    inner join shared_labels using (label)
),

classed as (
    select
        instance,
        sum(strength * support) as votes
    from memberships
    group by instance
),

best_label as (
    select arg_max(label, (strength, label)) as label
    from memberships
),

-- Contexts. The seeds' cluster-mates are candidates too.
seed_vectors as materialized (
    select * from computed_clusters
    inner join seeds using (instance)
),

candidates as (
    (
        select instance from listed
        order by votes desc, instance asc limit $most
    )
    union
    (
        select instance from classed
        order by votes desc, instance asc limit $most
    )
    union
    select instance from seeds
    union
    select mates.instance
    from computed_clusters as mates
    where mates.cluster_id in (select seed_vectors.cluster_id from seed_vectors)
),

centre as (
    select list(total order by dimension) as direction
    from (
        select
            dimension,
            sum(part) as total
        from (
            select
                unnest(range(len(vector))) as dimension,
                unnest(vector) * weight as part
            from seed_vectors
        )
        group by dimension
    )
),

signs as (
    select
        candidates.instance,
        coalesce(listed.lists, 0) as lists,
        -- A very common name is in many lists by chance.
        coalesce(listed.votes, 0) / power(coalesce(instances.occurrences, 1) + 50, 0.4) as by_list,
        coalesce(classed.votes, 0) as by_class,
        nullif(list_cosine_similarity(computed_clusters.vector::double[], centre.direction), 'nan')
            as alike
    from candidates
    cross join centre
    left join listed using (instance)
    left join classed using (instance)
    left join instances using (instance)
    left join computed_clusters using (instance)
),

-- Votes are scaled by the tenth best, with diminishing returns.
bars as (
    select
        coalesce(list_min(max(by_list, 10) filter (by_list > 0)), 1) / 2 as list_bar,
        coalesce(list_min(max(by_class, 10) filter (by_class > 0)), 1) / 2 as class_bar
    from signs
)

select
    instance,
    lists,
    alike,
    round(
        cbrt(
            (by_list / (by_list + list_bar) + 0.1)
            * (by_class / (by_class + class_bar) + 0.1)
            * (power(greatest(coalesce(alike, 0.4), 0), 2) + 0.1)
        ) - 0.1,
        6
    ) as score,
    list_contains($given::varchar[], instance) as is_seed,
    (select best_label.label from best_label) as label
from signs
cross join bars;
