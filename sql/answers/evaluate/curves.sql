-- Another name for an answer already seen is neither right nor wrong; nor is a fact about a
-- subject that the list lacks.
create or replace temporary table curves as
with keyed as (
    select
        *,
        lookup_key(subject) as subject_key,
        lookup_key(object) as object_key
    from rankings
),

matched as (
    select
        keyed.assessor,
        keyed.rank,
        keyed.subject,
        keyed.object,
        min(reference.answer) as answer
    from keyed
    left join reference using (subject_key, object_key)
    where keyed.subject_key in (select known.subject_key from reference as known)
    group by all
),

firsts as (
    select
        *,
        answer is null or rank = min(rank) over (partition by assessor, answer) as is_counted
    from matched
)

select
    *,
    count(*) filter (is_counted) over so_far as judged,
    count(answer) filter (is_counted) over so_far as found,
    found / judged as precision,
    found / (select count(distinct reference.answer) from reference) as recall
from firsts
window so_far as (partition by assessor order by rank);
