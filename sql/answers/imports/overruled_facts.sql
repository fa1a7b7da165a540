-- A verdict goes once it is the last word on no fact.
delete from fact_judgements
where place not in (
    select max(facts_meant.place) from facts_meant
    group by facts_meant.relation, facts_meant.subject, facts_meant.object
);
