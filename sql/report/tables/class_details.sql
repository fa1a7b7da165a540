-- A class's attributes and the classes above and below it, with how many the whole file has.
create or replace temporary macro first_links(links) as
list_slice(coalesce(links, []), 1, coalesce(getvariable('most_links'), -1));

with links as (
    select
        taxonomy.label,
        taxonomy.parent,
        lower_classes.number,
        upper_classes.number as parent_number
    from taxonomy
    semi join report_sizes as lower_sizes on taxonomy.label = lower_sizes.label
    semi join report_sizes as upper_sizes on taxonomy.parent = upper_sizes.label
    left join report_classes as lower_classes on taxonomy.label = lower_classes.label
    left join report_classes as upper_classes on taxonomy.parent = upper_classes.label
),

above as (
    select
        label,
        list_sort(list(parent_number) filter (parent_number is not null)) as numbers,
        count(*) as count
    from links
    group by label
),

below as (
    select
        parent as label,
        list_sort(list(number) filter (number is not null)) as numbers,
        count(*) as count
    from links
    group by parent
),

described as (
    select
        label,
        list(attribute order by score desc, attribute asc) as attributes
    from class_attributes
    semi join report_classes using (label)
    group by label
)

select
    first_links(above.numbers) as parents,
    coalesce(above.count, 0) as parent_count,
    first_links(below.numbers) as children,
    coalesce(below.count, 0) as child_count,
    first_links(described.attributes) as attributes,
    coalesce(len(described.attributes), 0) as attribute_count
from report_classes
left join above using (label)
left join below using (label)
left join described using (label)
order by report_classes.number;
