select
    label,
    instance,
    frequency,
    probability as score
from chosen
where instance in (select unnest($names::varchar[]));
