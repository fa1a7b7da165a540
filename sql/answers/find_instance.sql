-- The closest of the instances, or else a name that is only ever listed, or that a verdict added.
with matches as (
    select
        instance,
        closeness
    from instances_named([$text::varchar])
    union all
    select
        instance,
        if(instance = $text, 1, 4) as closeness
    from pairs_judged()
    where is_right and lookup_key(instance) = $key
    union all
    select
        instance,
        4 as closeness
    from listings
    where instance in ($text, lower($text), upper($text[1]) || $text[2:])
    union all
    select
        instance,
        1 as closeness
    from instances
    where lookup_key = $key and instance = $text
)

select distinct instance
from matches
qualify closeness = min(closeness) over ()
order by instance;
