-- The members, then the others that are used as much like them as most members are, and that
-- stand in a list with one.
select
    *,
    'pattern' as found_by
from members
union all by name
(
    select
        instance,
        0::bigint as frequency,
        score,
        'similarity' as found_by
    from likes
    anti join members using (instance)
    where
        (lists > 0 or alike > (select quantile_cont(seeds.alike, 0.8) from likes as seeds where seeds.is_seed))
        and alike >= (select median(seeds.alike) from likes as seeds where seeds.is_seed)
    order by score desc, instance asc
);
