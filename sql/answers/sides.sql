-- The ends of some relations' facts at which one of the names stands, the commoner end first.
select side
from (
    select
        unnest([
            if(list_contains($names::varchar[], subject), 'subject', null),
            if(list_contains($names::varchar[], object), 'object', null)
        ]) as side
    from scored_facts
    where relation in (select unnest($relations::varchar[]))
)
where side is not null
group by side
order by count(*) desc, side desc;
