create or replace view taxonomy as
select
    label,
    parent
from class_links
where (label, parent) not in (
    select (labels.label, judged.label)
    from labels
    inner join pairs_judged() as judged on labels.lookup_key = lookup_key(judged.instance)
    where not judged.is_right
);

comment on view taxonomy is
'A class under another, unless that is judged wrong. There are no cycles.';

create or replace macro subclasses(roots) as table
    with recursive below as (
        select unnest(roots::varchar[]) as label
        union
        select taxonomy.label
        from taxonomy
        inner join below on taxonomy.parent = below.label
    )

    select * from below;

create or replace view attribute_seeds as
select * from imported_seeds
union all
select
    'country' as label,
    unnest(['capital', 'population', 'economy', 'flag', 'climate']) as attribute
where not exists (from imported_seeds);

comment on view attribute_seeds is
'A good attribute, which others are compared with. Imported ones replace the built-in five.';
