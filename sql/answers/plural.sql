-- A name's plural: the shortest form whose singular it is, or else the name itself.
with forms as (
    select unnest([regexp_replace($name, '([^aeiou])y$', '\1ie') || 's', $name || 'es']) as form
    union
    select regexp_replace($name, '[^ -]*$', '') || plural as form
    from irregular_plurals
    where singular = regexp_extract($name, '[^ -]*$')
)

select coalesce(arg_min(form, (length(form), form)), $name) as plural
from forms
where singular(form) = $name;
