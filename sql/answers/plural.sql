-- A name's plural: the shortest form whose singular it is, or else the name itself.
with forms as (
    select unnest(regular_plurals($name::varchar)) as form
    union
    select regexp_replace($name, '[^ -]*$', '') || plural as form
    from irregular_plurals
    where singular = regexp_extract($name, '[^ -]*$')
)

select coalesce(arg_min(form, (length(form), form)), $name) as plural
from forms
where singular(form) = $name;
