-- Names in the singular, and in whatever could be their plural.
with names as (
    select lower(unnest($names::varchar[])) as name
),

plurals as (
    select unnest([name || 's', name || 'es', regexp_replace(name, 'y$', 'ies')]) as form
    from names
    union
    select regexp_replace(names.name, '[^ -]*$', '') || irregular_plurals.plural as form
    from names
    inner join
        irregular_plurals
        on regexp_extract(names.name, '[^ -]*$') = irregular_plurals.singular
),

checked as (
    select
        form,
        singular(form) as name
    from plurals
)

select
    'one' as number,
    list(name order by name) as forms
from names
union all
select
    'many' as number,
    coalesce(list(form order by length(form), form), $names::varchar[])[:6] as forms
from checked
semi join names using (name);
