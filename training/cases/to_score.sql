-- The readings for the teacher to score: the judged ones that are set aside, then the others in a
-- random order. A claim that the set-aside documents make too is left for the benchmarks.
with aside as (
    select * from readings
    where is_aside
),

unseen as (
    select * from learnable
    anti join verdicts using (kind, subject, noun, name)
    anti join aside using (kind, subject, noun, name)
    where not ends_with(traits, 'the bare noun') or hash(key) % 3 = 0
    qualify row_number() over (partition by kind, subject, noun, name order by key) = 1
)

select
    key,
    subject,
    noun,
    name,
    claim,
    ends,
    guess,
    title,
    marked_text
from (
    select * from judged
    where is_aside and not is_bare_verdict
    union all by name
    select * from unseen
)
order by is_aside desc, key asc;
