-- A relation, with how many facts it has and how many are likely.
with counted as (
    select
        relation,
        count(*) as facts,
        count_if(probability >= default_fact_probability()) as likely_facts
    from scored_facts
    group by relation
)

select
    *,
    lookup_key(relation) as lookup_key
from counted
order by relation;
