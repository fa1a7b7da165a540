-- An alias that stands for several instances, or is a bare surname, would tag the wrong things.
with own as materialized (
    select * from aliases
    semi join members using (instance)
    where alias != instance and not ends_with(instance, ' ' || alias)
),

shared as (
    select alias from aliases
    where lookup_key in (select own.lookup_key from own)
    group by alias
    having count(*) > 1
),

forms as (
    select
        instance,
        instance as form
    from members
    union
    select
        instance,
        alias as form
    from own
    anti join shared using (alias)
)

select
    upper(replace($entity::varchar, ' ', '_')) as label,
    form as pattern,
    instance as id
from forms
order by instance, form;
