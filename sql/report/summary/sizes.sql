-- How many classes have 1 member, 2 to 3, 4 to 7, and so on.
with binned as (
    select pow(2, floor(log2(size)))::bigint as least from report_sizes
)

select
    if(least = 1, '1', format('{:,}–{:,}', least, 2 * least - 1)) as name,
    count(*) as count
from binned
group by least
order by least;
