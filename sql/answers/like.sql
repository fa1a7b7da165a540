-- The members that are at least half as like the examples as the likest is.
select members.* replace (likes.score as score)
from members
inner join like_examples as likes using (instance)
qualify likes.is_seed or likes.score >= 0.5 * max(likes.score) filter (not likes.is_seed) over ()
order by likes.is_seed desc, likes.score desc, instance asc;
