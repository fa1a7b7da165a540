delete from imported_pairs
using given
where imported_pairs.instance = given.instance and imported_pairs.label = given.label;

insert into imported_pairs by name
select
    instance,
    label,
    coalesce(max(frequency::double), 1) as frequency
from given
group by instance, label;
