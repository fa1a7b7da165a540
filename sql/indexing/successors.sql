-- A file that is gone, and the file that has claimed at least half of its documents.
with sizes as (
    select
        source as old_source,
        count(*) as documents
    from documents
    semi join gone_sources using (source)
    group by source
),

shares as (
    select
        old_source,
        new_source,
        count(*) as claimed
    from claims
    group by old_source, new_source
)

select
    old_source,
    new_source
from shares
inner join sizes using (old_source)
where 2 * claimed >= documents
qualify
    row_number() over (partition by old_source order by claimed desc, new_source asc) = 1
    and row_number() over (partition by new_source order by claimed desc, old_source asc) = 1;
