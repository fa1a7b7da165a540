-- For pairs and for facts, with Wilson's 95% interval.
with counted as (
    select
        kind,
        count(is_right) as judged,
        count(*) filter (is_right) as judged_right,
        judged_right / nullif(judged, 0) as share,
        1.96 * 1.96 / nullif(judged, 0) as slack,
        sqrt(slack * share * (1 - share) + slack * slack / 4) as margin
    from unnest(['pairs', 'facts']) as kinds (kind)
    left join verdicts using (kind)
    group by kind
)

select
    judged,
    judged_right,
    round(share, 4) as precision,
    round((share + slack / 2 - margin) / (1 + slack), 4) as low,
    round((share + slack / 2 + margin) / (1 + slack), 4) as high,
    kind
from counted
order by kind desc;
