-- Each class once, under its surest parent, the largest first.
with recursive sized as (
    select
        label,
        count(*) as size,
        row_number() over (order by count(*) desc, label asc) as rank
    from chosen
    group by label
),

branches as materialized (
    select
        sized.*,
        arg_min(class_links.parent, class_links.place) as parent
    from sized
    left join class_links
        on
            sized.label = class_links.label
            and class_links.parent in (select parents.label from sized as parents)
            and ($roots::varchar[] is null or class_links.parent in (from subclasses($roots)))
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
