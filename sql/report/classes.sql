-- Each class with its best attributes, and the largest classes above and below it.
with links as (
    select
        taxonomy.label,
        taxonomy.parent,
        lower_classes.size,
        upper_classes.size as parent_size
    from taxonomy
    inner join classes as lower_classes on taxonomy.label = lower_classes.label
    inner join classes as upper_classes on taxonomy.parent = upper_classes.label
),

above as (
    select
        label,
        list({ 'label': parent, 'size': parent_size } order by parent_size desc, parent asc)
            as parents
    from links
    group by label
),

below as (
    select
        parent as label,
        list({ 'label': links.label, 'size': size } order by size desc, links.label asc)
            as children
    from links
    group by parent
),

described as (
    select
        label,
        list(attribute order by score desc, attribute asc) as attributes
    from class_attributes
    where label in (select report_classes.label from report_classes)
    group by label
)

select
    report_classes.label,
    report_classes.size,
    list_slice(coalesce(above.parents, []), 1, getvariable('most_links')) as parents,
    list_slice(coalesce(below.children, []), 1, getvariable('most_links')) as children,
    list_slice(coalesce(described.attributes, []), 1, getvariable('most_links')) as attributes
from report_classes
left join above on report_classes.label = above.label
left join below on report_classes.label = below.label
left join described on report_classes.label = described.label
order by report_classes.size desc, report_classes.label asc;
