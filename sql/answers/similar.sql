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
    and not exists (
        from pairs_judged() as judged
        where
            (judged.instance, judged.label) = (likes.instance, likes.label) and not judged.is_right
    )
order by score desc, instance asc;
