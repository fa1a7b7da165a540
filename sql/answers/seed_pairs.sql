-- The likely labels of some seeds. Finding them takes a scan, so it is done once for each seed.
select
    instance,
    label,
    frequency,
    frequency / max(frequency) over (partition by instance) as usualness
from scored_pairs
where instance in (select unnest($seeds::varchar[])) and probability >= 0.5;
