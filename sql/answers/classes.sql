select
    label,
    count(*) as size
from chosen
group by label
order by size desc, label asc;
