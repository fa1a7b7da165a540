-- A pair and its probability.
select
    *,
    chance(log_odds(cues, 'pair')) as probability
from cued_pairs
order by label, instance;
