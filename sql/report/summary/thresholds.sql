-- How many pairs each least probability keeps.
with thresholds as (
    select steps.step / 20 as threshold
    from range(21) as steps (step)
),

counts as (
    select
        probability,
        count(*) as pairs
    from scored_pairs
    group by probability
)

select
    thresholds.threshold,
    coalesce(sum(counts.pairs), 0)::bigint as pairs
from thresholds
left join counts on thresholds.threshold <= counts.probability
group by thresholds.threshold
order by thresholds.threshold;
