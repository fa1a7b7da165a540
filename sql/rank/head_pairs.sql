-- An instance and a head noun, with what the text says of it under any label that ends so.
with sorts as (
    select
        sort,
        row_number() over (order by sort) as place
    from (select distinct sort from class_readings)
),

members as materialized (
    select
        instance,
        head,
        count(*) as readings,
        max(imported_frequency) as imported,
        min(instance_is_left) != max(instance_is_left) as has_both_sides,
        -- The sort of its clearest reading.
        max(1024 * said_score + sorts.place) & 1023 as place
    from class_readings
    left join sorts using (sort)
    group by instance, head
),

repeated as (
    select
        member_id,
        count(distinct witness) as witnesses
    from class_readings
    where
        member_id in (
            select hash(members.instance, members.head) from members
            where members.readings > 1
        )
    group by member_id
)

select
    instance,
    head,
    hash(instance) as instance_id,
    (coalesce(witnesses, (imported is null)::int) + coalesce(imported, 0))::bigint as sources,
    coalesce(has_both_sides, false) as has_both_sides,
    coalesce(sorts.sort, 'common') as sort
from members
left join repeated on hash(instance, head) = repeated.member_id
left join sorts using (place);
