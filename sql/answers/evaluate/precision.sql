-- With Wilson's 95% interval.
with counted as (
    select
        count(*) as judged,
        count(*) filter (is_right) as judged_right,
        judged_right / nullif(judged, 0) as share,
        1.96 * 1.96 / nullif(judged, 0) as slack,
        sqrt(slack * share * (1 - share) + slack * slack / 4) as margin
    from verdicts
)

select
    judged,
    judged_right,
    round(share, 4) as precision,
    round((share + slack / 2 - margin) / (1 + slack), 4) as low,
    round((share + slack / 2 + margin) / (1 + slack), 4) as high
from counted;
