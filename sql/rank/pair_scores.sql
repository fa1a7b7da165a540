-- A pair and its probability.
with weighed as (
    select
        * exclude (cues, word_cue),
        concat_ws('|', cues, if_weighed(word_cue)) as cues
    from cued_pairs
)

select
    *,
    chance(log_odds(cues, 'pair')) as probability
from weighed
order by label, instance;
