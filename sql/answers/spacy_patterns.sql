-- An alias that stands for several instances, or is a bare surname, would tag the wrong things.
with forms as (
    select
        instance,
        instance as form
    from members
    union
    select
        aliases.instance,
        aliases.alias as form
    from aliases
    semi join members using (instance)
    where
        not ends_with(aliases.instance, ' ' || aliases.alias)
        and aliases.alias not in (
            select others.alias from aliases as others
            group by others.alias
            having count(*) > 1
        )
)

select
    upper(replace($entity::varchar, ' ', '_')) as label,
    form as pattern,
    instance as id
from forms
order by instance, form;
