-- The members, then the others that are used more like them than most members are. Less is asked
-- of one that stands in a list with a member. A short abbreviation could mean anything.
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
        alike >= (
            select quantile_cont(seeds.alike, [0.6, 0.8]) from likes as seeds
            where seeds.is_seed
        )[if(lists > 0, 1, 2)]
        and not regexp_full_match(instance, '\p{Lu}{1,3}s?')
        and lookup_key(instance) not in (
            select lookup_key(wrong.name) from unnest($rejected::varchar[]) as wrong (name)
        )
    order by score desc, instance asc
);
