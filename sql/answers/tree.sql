-- Each class once, under its surest parent, the largest first.
with recursive sized as (
    select
        label,
        count(*) as size,
        row_number() over (order by count(*) desc, label asc) as rank
    from chosen
    group by label
),

links as (
    select * from class_links
    semi join taxonomy using (label, parent)
),

branches as materialized (
    select
        sized.*,
        arg_min(links.parent, links.place) as parent
    from sized
    left join links
        on
            sized.label = links.label
            and links.parent in (select parents.label from sized as parents)
            and ($roots::varchar[] is null or links.parent in (from subclasses($roots)))
    group by all
),

tree as (
    select
        *,
        [rank] as path
    from branches
    where if($roots::varchar[] is null, parent is null, list_contains($roots::varchar[], label))
    union all
    select
        branches.*,
        tree.path || [branches.rank] as path
    from branches
    inner join tree on branches.parent = tree.label
)

select
    repeat('· ', len(path) - 1) || label as tree,
    size,
    label,
    parent
from tree
order by path;
