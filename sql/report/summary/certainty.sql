-- How many pairs and facts have a probability in each twentieth of its range.
with binned as (
    select least(floor(round(probability * 20, 6)), 19) / 20 as low from report_claims
)

select
    format('{:.2f}–{:.2f}', low, low + 0.05) as name,
    count(*) as count
from binned
group by low
order by low desc;
