-- A row with no verdict is one that has not been judged yet.
with checked as (
    select
        line,
        case
            when is_right(verdict) is null
                then format('the verdict "{}" is not right or wrong (or yes, no, 1, 0).', verdict)
            when instance is null or label is null then 'an instance or label is empty.'
            when is_right(verdict) != first_value(is_right(verdict)) over same_pair
                then format('"{}" as "{}" is judged both right and wrong.', instance, label)
        end as problem
    from given
    where verdict is not null
    window same_pair as (partition by instance, label order by line)
)

select * from checked
where problem is not null
union all
select
    min(line) as line,
    'no row has a verdict. Fill that column with right or wrong.' as problem
from given
having count(verdict) = 0;
