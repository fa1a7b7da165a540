select
    synonym,
    is_reversed
from relation_synonyms
where
    list_contains($relations::varchar[], relation)
    and not list_contains($relations::varchar[], synonym)
group by synonym, is_reversed
order by max(score) desc, synonym asc
limit 3;
