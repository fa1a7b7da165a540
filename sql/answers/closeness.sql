-- An instance that is near a class but not in it, with the signs that it belongs there.
with own as materialized (
    select distinct
        instance,
        hash(instance) as id  -- which is quicker to join on
    from members
),

member_lists as (
    select
        listings.list_id,
        listings.instance
    from listings
    semi join own using (instance)
),

-- A default member that was left out, as by --like, has the label in another sense.
said as (
    select
        instance,
        max(probability) as probability
    from scored_pairs
    where label in (select unnest($labels::varchar[]))
    group by instance
    having max(probability) < default_probability()
),

member_vectors as materialized (
    select * from computed_clusters
    semi join own using (instance)
),

candidates as materialized (
    select instance
    from (
        select
            listings.instance,
            count(distinct member_lists.instance) as votes
        from listings
        inner join member_lists using (list_id)
        group by listings.instance
        union all
        select
            instance,
            3 * probability as votes
        from said
        union all
        select
            instance,
            1 as votes
        from computed_clusters
        where cluster_id in (
            select member_vectors.cluster_id from member_vectors
            group by member_vectors.cluster_id
            having count(*) >= 3
        )
    )
    anti join own using (instance)
    where regexp_matches(instance, '\pL\pL')
    group by instance
    order by sum(votes) desc, instance asc
    limit 3000
),

-- Its neighbours, in lists and in its cluster. One that has no class at all tells little.
neighbours as materialized (
    select distinct
        listed.instance,
        hash(mates.instance) as mate,
        true as is_listed
    from (
        select * from listings
        semi join candidates using (instance)
    ) as listed
    inner join listings as mates
        on listed.list_id = mates.list_id and listed.instance != mates.instance
    union all
    select
        clustered.instance,
        hash(mates.instance) as mate,
        false as is_listed
    from (
        select
            instance,
            cluster_id
        from computed_clusters
        semi join candidates using (instance)
    ) as clustered
    inner join computed_clusters as mates
        on clustered.cluster_id = mates.cluster_id and clustered.instance != mates.instance
),

classed as materialized (
    select
        label,
        hash(instance) as id,
        frequency
    from class_instances
),

rivals as (
    select distinct id from classed
    semi join neighbours on classed.id = neighbours.mate
    anti join own using (id)
),

neighbourhoods as (
    select
        neighbours.instance,
        count(*) filter (neighbours.is_listed) as listed,
        count(own.id) filter (neighbours.is_listed) as listed_members,
        count(rivals.id) filter (neighbours.is_listed) as listed_rivals,
        count(own.id) filter (not neighbours.is_listed) as clustered_members,
        count(rivals.id) filter (not neighbours.is_listed) as clustered_rivals
    from neighbours
    left join own on neighbours.mate = own.id
    left join rivals on neighbours.mate = rivals.id
    group by neighbours.instance
),

-- Its other classes, by the share of their members that are in this one.
overlaps_with as (
    select
        classed.label,
        count(own.id) / (count(*) + 2) as share
    from classed
    left join own using (id)
    where classed.label not in (select unnest($labels::varchar[]))
    group by classed.label
),

other_classes as (
    select
        candidates.instance,
        sum(classed.frequency * sqrt(overlaps_with.share)) / sum(classed.frequency) as agreement,
        max(classed.frequency) as frequency
    from classed
    inner join candidates on classed.id = hash(candidates.instance)
    inner join overlaps_with using (label)
    group by candidates.instance
),

centre as (
    select list(total order by dimension)::float[] as direction
    from (
        select
            dimension,
            sum(part) as total
        from (
            select
                unnest(range(len(vector))) as dimension,
                unnest(vector) as part
            from member_vectors
        )
        group by dimension
    )
),

cosines as materialized (
    select
        computed_clusters.instance,
        nullif(list_cosine_similarity(computed_clusters.vector::float[], centre.direction), 'nan')
            as cosine
    from computed_clusters
    cross join centre
    where computed_clusters.instance in (
        from candidates
        union all
        select own.instance from own
    )
),

-- How its name is written, and how common it is, beside the members.
written as materialized (
    select
        named.instance,
        named.is_member,
        [
            regexp_matches(split_part(named.instance, ' ', 1), '\p{Lu}'),
            regexp_matches(last_word(named.instance), '^\p{Ll}+$')
        ] as capitals,
        contains(named.instance, ' ') as has_space,
        regular_singular(lower(last_word(named.instance))) as ending,
        ln(coalesce(instances.occurrences, 1) + 2) as commonness
    from (
        select
            instance,
            false as is_member
        from candidates
        union all
        select
            instance,
            true as is_member
        from own
    ) as named
    left join instances using (instance)
),

compared as (
    select
        *,
        count(*) filter (is_member) over () + 1 as size,
        count(*) filter (is_member) over (partition by capitals, has_space) / size as same_shape,
        count(*) filter (is_member) over (partition by capitals) / size as same_case,
        count(*) filter (is_member and has_space) over (partition by ending) as same_ending,
        quantile_cont(commonness, 0.75) filter (is_member) over () as usual_commonness,
        median(cosine) filter (is_member) over () as usual_cosine
    from written
    left join cosines using (instance)
)

select
    instance,
    coalesce(said.probability, 0) as probability,
    same_case >= 0.1 and coalesce(
        listed_members > 0 or cosine > usual_cosine - 0.1 or other_classes.agreement > 0.3
        or has_space and same_ending >= 2,
        false
    ) as is_close,
    ln(1 + coalesce(listed_members, 0)) as listed_members,
    ln(1 + coalesce(listed_rivals, 0)) as listed_rivals,
    coalesce(listed_members >= 3 and listed_members >= 0.75 * listed, false)::int
        as is_among_members,
    coalesce(clustered_members / (clustered_members + clustered_rivals + 2), 0) as cluster_share,
    coalesce(cosine - usual_cosine, 0) as cosine,
    coalesce(other_classes.agreement, 0) as agreement,
    ln(1 + coalesce(other_classes.frequency, 0)) as otherwise_classed,
    same_shape,
    (has_space and same_ending >= 2)::int as same_ending,
    greatest(commonness - usual_commonness, 0) as commonness,
    -- How far the class keeps to itself: presidents stand in lists with all sorts of people.
    coalesce(sum(listed_members) over () / sum(listed_members + listed_rivals) over (), 0) as purity
from compared
left join said using (instance)
left join neighbourhoods using (instance)
left join other_classes using (instance)
where not is_member;
