-- A pair that was imported before takes its new frequency.
delete from imported_pairs
using (select
    lower(instance) as name,
    lookup_key(label) as label_key
from given) as newer
where
    lower(imported_pairs.instance) = newer.name
    and lookup_key(imported_pairs.label) = newer.label_key;

insert into imported_pairs by name
select
    instance,
    label,
    coalesce(max(frequency::bigint), 1) as frequency
from given
group by instance, label;
