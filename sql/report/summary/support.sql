-- How many pairs and facts have so many sentences.
with bins (least, name) as (
    values (1, '1'), (2, '2'), (3, '3–4'), (5, '5–9'), (10, '10–49'), (50, '50 or more')
)

select
    bins.name,
    count(*) as count
from report_claims
asof join bins on report_claims.frequency >= bins.least
group by bins.least, bins.name
order by bins.least;
