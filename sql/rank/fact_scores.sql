-- A fact and its probability.
select
    *,
    chance(log_odds(cues, 'fact')) as probability
from cued_facts
order by relation, subject, object;
