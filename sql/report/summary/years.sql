-- How many documents are of each year, or of each run of years, so that there are few bars.
with dated as (
    select
        year(date) as year,
        (max(year) over () - min(year) over ()) // 8 + 1 as span,
        year - (year - min(year) over ()) % span as first,
        least(first + span - 1, max(year) over ()) as last
    from documents
    where date is not null
)

select
    if(first = last, first::varchar, first || '–' || last) as name,
    count(*) as count
from dated
group by first, last
order by first;
