-- How many pairs each least probability keeps.
with thresholds as (
    select steps.step / 20 as threshold
    from range(21) as steps (step)
)

select
    thresholds.threshold,
    count(scored_pairs.probability) as pairs
from thresholds
left join scored_pairs on thresholds.threshold <= scored_pairs.probability
group by thresholds.threshold
order by thresholds.threshold;
