-- By the score that a row had before it was judged. A verdict is not counted again for a twin.
select
    'pairs' as kind,
    judged.is_right
from pair_scores
inner join pairs_judged() as judged using (instance, label)
where pair_scores.probability >= default_probability()
union all
select
    'facts' as kind,
    fact_verdicts.is_right
from fact_scores
inner join fact_verdicts using (relation, subject, object)
where fact_scores.probability >= default_fact_probability() and not fact_verdicts.is_twin;
