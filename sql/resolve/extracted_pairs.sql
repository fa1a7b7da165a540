-- A pair, and how many sentences give it.
select
    instance,
    label,
    count(distinct text_hash) as frequency
from extractions
group by instance, label
order by instance, label;
