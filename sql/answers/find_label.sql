-- A verdict may have added a class that the text lacks.
with matches as (
    select
        label,
        1 as closeness
    from labels
    where lookup_key = $key
    union all
    select
        label,
        2 as closeness
    from judgements
    where is_right and lookup_key(label) = $key
)

select distinct label
from matches
where $key != '' or label = $text
qualify closeness = min(closeness) over ()
order by label;
