-- A class has many senses, so sharing one is not enough to vote.
select instance
from likes
where not is_seed and (lists > 0 or alike >= 0.5)
order by score desc, instance asc
limit $count;
