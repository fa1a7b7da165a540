-- Each name that the file knows: in any case or number, or else as an alias.
select
    name,
    list(instance) as instances
from (
    select * from instances_named($subjects)
    qualify greatest(closeness, 2) = min(greatest(closeness, 2)) over (partition by name)
)
group by name;
