delete from fact_scores;

insert into fact_scores by name
select
    *,
    chance(log_odds(cues, 'fact')) as probability
from cued_facts
order by relation, subject, object;

delete from relations;

insert into relations by name
with counted as (
    select
        relation,
        count(*) as facts,
        count_if(probability >= default_fact_probability()) as likely_facts
    from fact_scores
    group by relation
)

select
    *,
    lookup_key(relation) as lookup_key
from counted
order by relation;
