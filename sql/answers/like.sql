-- The members that are at least half as like the examples as the likest is. The class itself
-- is no sign of a sense, so they must share a list or their contexts.
select members.* replace (likes.score as score)
from members
inner join likes using (instance)
where likes.is_seed or likes.lists > 0 or likes.alike >= 0.5
qualify likes.is_seed or likes.score >= 0.5 * max(likes.score) filter (not likes.is_seed) over ()
order by likes.is_seed desc, likes.score desc, instance asc;
