-- A judged pair or fact of this file, with the amounts of its cues.
with judged as (
    select * from read_csv(getvariable('judged') || '/rows.tsv', delim = '\t', quote = '')
)

select
    'pair' as model,
    pair_scores.amounts,
    judged.is_right
from pair_scores
inner join judged on pair_scores.instance = judged.name and pair_scores.label = judged.noun
where judged.subject is null
union all
select
    fact_scores.model,
    fact_scores.amounts,
    judged.is_right
from fact_scores
inner join judged
    on
        fact_scores.subject = judged.subject
        and fact_scores.relation = judged.noun
        and fact_scores.object = judged.name;
