delete from pair_scores;

insert into pair_scores by name
select
    * exclude (score),
    chance(score) as probability
from scored('cued_pairs', 'pair')
order by label, instance;

drop table class_readings;
drop table head_cues;
drop table cued_pairs;
