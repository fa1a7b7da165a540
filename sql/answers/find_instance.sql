-- The name as typed if there is one, else in any case or number, else what it is an alias of,
-- else a name that is only ever listed.
with matches as (
    select
        instance,
        if(instance = $text, 1, 2) as closeness
    from instances
    where lookup_key = $key
    union all
    select
        instance,
        if(instance = $text, 1, 2) as closeness
    from imported_pairs
    where lookup_key(instance) = $key
    union all
    select
        instance,
        3 as closeness
    from aliases
    where lookup_key = $key
    union all
    select
        instance,
        4 as closeness
    from listings
    where instance in ($text, lower($text), upper($text[1]) || $text[2:])
)

select distinct instance
from matches
qualify closeness = min(closeness) over ()
order by instance;
