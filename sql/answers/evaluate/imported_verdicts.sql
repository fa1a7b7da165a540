-- By the score that a pair had before it was judged.
select judgements.*
from judgements
inner join pair_scores using (instance, label)
where pair_scores.probability >= default_probability();
