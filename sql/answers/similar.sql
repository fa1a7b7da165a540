select
    instance,
    score,
    label
from likes
where
    not is_seed and score >= 0.25 * (
        select max(others.score) from likes as others
        where not others.is_seed
    )
order by score desc, instance asc;
