select
    label,
    instance,
    frequency,
    probability as score
from chosen
where instance in (select unnest($names::varchar[]))
order by score desc, frequency desc, label asc, instance asc;
