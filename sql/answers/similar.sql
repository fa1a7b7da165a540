-- The likes, class by class. The narrowest class that holds every seed comes first.
with others as materialized (
    select
        instance,
        label,
        score,
        score / max(score) over () as share_of_best
    from likes
    where not is_seed
),

-- A well-known name has many labels that one sentence made up. Those do not count.
shared_labels as (
    select
        label,
        least(min(frequency), 6) as frequency
    from seed_pairs
    where list_contains($seeds::varchar[], instance)
    group by label
    having
        count(*) = len($seeds::varchar[])
        and (min(usualness) >= 0.25 or count(*) > 1 and avg(frequency) >= 2)
),

-- A member has the label nearly as often as the seeds do. Stray ones are said once or twice.
memberships as materialized (
    select
        class_instances.label,
        class_instances.instance,
        class_instances.frequency,
        coalesce(others.share_of_best, 0) as share_of_best
    from class_instances
    inner join shared_labels using (label)
    left join others using (instance)
    where
        class_instances.frequency + 1 >= 0.65 * (shared_labels.frequency + 1)
        and not list_contains($seeds::varchar[], class_instances.instance)
),

-- Nor does a class whose members are mostly unlike the seeds, such as "impurity" for two metals.
close_labels as (
    select
        label,
        count(*) as size
    from memberships
    group by label
    having weighted_avg(share_of_best, least(frequency, 5)) >= 0.4
),

-- A large class has strays, so it must not lift a member far above the likelier ones.
placed as (
    select
        memberships.instance,
        min({
            'size': close_labels.size,
            'breadth': -length(close_labels.label),
            'label': close_labels.label
        }) as narrowest
    from memberships
    inner join close_labels using (label)
    where memberships.share_of_best >= if(close_labels.size <= 6, 0.35, 0.65)
    group by memberships.instance
)

select
    others.instance,
    others.score,
    coalesce(placed.narrowest['label'], others.label) as label
from others
left join placed using (instance)
where
    others.share_of_best >= 0.25
    and not exists (
        from pairs_judged() as judged
        where
            (judged.instance, judged.label) = (others.instance, others.label)
            and not judged.is_right
    )
order by placed.narrowest asc nulls last, others.score desc, others.instance asc;
