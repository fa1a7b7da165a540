-- The strays that nothing replaces are missing, unless they may be the rows that could not be read.
insert into suchas_missing
with strays as (
    select *
    from compared
    anti join doomed_documents using (document_number)
    where new_place is null and not was_missing
),

skips as (
    select
        *,
        1 as change
    from skipped
    union all by name
    select
        *,
        -1 as change
    from earlier_skips
),

faults as (
    select
        source,
        sum(change) filter (
            not regexp_matches(reason, '^(no text|a copy|the same id|replaced by)')
        ) as new_faults,
        bool_or(change = 1 and not starts_with(reason, 'a copy')) as has_faults
    from skips
    where line is not null
    group by source
),

files as (
    select
        source,
        count(new_place) > 0 as was_understood
    from compared
    group by source
)

select
    document_number,
    false as file_is_gone
from strays
inner join files using (source)
left join faults using (source)
where was_understood or has_faults is not true
qualify count(*) over (partition by source) > coalesce(new_faults, 0);
