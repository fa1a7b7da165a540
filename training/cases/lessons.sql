-- A reading that is judged or that the teacher has scored, and how much it is to weigh.
-- A verdict that names no fault is from a more lenient judge. Plain sentences are what a user
-- tries first, and are few.
with taught as (
    select distinct on (key) * from read_parquet(getvariable('teacher') || '/scores/*.parquet')
),

lessons as (
    select * from judged
    where not (is_bare_verdict and is_aside)
    union all by name
    select distinct on (key) * from learnable
    semi join taught using (key)
    anti join judged using (key)
)

select
    * exclude (title, context, claim),
    case
        when is_aside or genre = getvariable('without') then 0
        when topic in (
            select judged.topic from judged
            where judged.is_aside
        ) then 0
        when faults is null then 0.5
        when is_bare_verdict then 0.4
        when genre = 'plain' then 3
        else 1
    end::float as weight
from lessons
left join taught using (key)
order by key;
