-- By the score that a pair had before it was judged.
select judged.*
from pair_scores
inner join pairs_judged() as judged using (instance, label)
where pair_scores.probability >= default_probability();
