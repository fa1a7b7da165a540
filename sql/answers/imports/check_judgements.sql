-- A row is about a pair or a fact. One with no verdict has not been judged yet.
with sorted as (
    select
        *,
        instance is not null and label is not null as is_pair,
        relation is not null and subject is not null and object is not null as is_fact
    from given
    where verdict is not null
),

checked as (
    select
        line,
        case
            when is_right(verdict) is null
                then format('the verdict "{}" is not right or wrong (or yes, no, 1, 0).', verdict)
            when is_pair and is_fact then 'this is both a pair and a fact. Give each its own row.'
            when not is_pair and not is_fact
                then if(
                    coalesce(relation, subject, object) is null,
                    'an instance or label is empty.',
                    'a relation, subject or object is empty.'
                )
            when is_right(verdict) != first_value(is_right(verdict)) over same_claim
                then if(
                    is_pair,
                    format('"{}" as "{}"', instance, label),
                    format('"{}" with "{}" and "{}"', relation, subject, object)
                ) || ' is judged both right and wrong.'
        end as problem
    from sorted
    window same_claim as (
        partition by if(is_pair, [instance, label], [relation, subject, object]) order by line
    )
)

select * from checked
where problem is not null
union all
select
    min(line) as line,
    'no row has a verdict. Fill that column with right or wrong.' as problem
from given
having count(verdict) = 0;
