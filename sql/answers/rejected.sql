-- The instances that are judged wrong for a class, and right under none of its synonyms.
select instance
from pairs_judged()
where list_contains($labels::varchar[], label)
group by instance
having not bool_or(is_right);
