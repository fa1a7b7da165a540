delete from imported_pairs;

insert into imported_pairs by name
select
    spelling as instance,
    class as label,
    max(frequency) as frequency
from respelled_pairs
group by all;
