delete from pair_scores;

insert into pair_scores by name
select
    *,
    chance(log_odds(cues, 'pair')) as probability
from cued_pairs
order by label, instance;

drop table class_readings;
drop table head_cues;
