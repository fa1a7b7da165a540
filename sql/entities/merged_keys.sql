-- A linked name, and the name at the end of its links. A ring of links ends at its least key.
with recursive walks as (
    select
        key_id,
        target_id,
        way = 'surname' as is_surname,
        1 as steps
    from name_links
    union all
    select
        walks.key_id,
        name_links.target_id,
        walks.is_surname or name_links.way = 'surname' as is_surname,
        walks.steps + 1 as steps
    from walks
    inner join name_links on walks.target_id = name_links.key_id
    where walks.steps < 8
)

select
    key_id,
    if(max(steps) < 8, arg_max(target_id, steps), min(target_id) filter (steps > 4)) as group_id,
    bool_or(is_surname) as is_surname
from walks
group by key_id;
