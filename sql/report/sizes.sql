-- How many classes have 1 member, 2 to 3, 4 to 7, and so on.
select
    pow(2, floor(log2(size)))::bigint as smallest,
    count(*) as classes
from classes
group by smallest
order by smallest;
