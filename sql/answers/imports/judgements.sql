-- The stored verdicts are matched again with the new ones, so that the last word on a pair holds
-- however it is spelled.
create or replace temporary table typed_verdicts as
select
    line,
    instance,
    label,
    is_right(verdict) as is_right,
    true as is_new
from given
where verdict is not null and instance is not null and label is not null
union all by name
select
    *,
    false as is_new
from judgements;

create or replace temporary table matched_verdicts as
select
    typed.* exclude (instance, label),
    meant.*
from typed_verdicts as typed
inner join pairs_meant('typed_verdicts') as meant
    on typed.instance = meant.name and typed.label = meant.wording;

delete from judgements;

insert into judgements by name
select
    instance,
    label,
    arg_min(is_right, (not is_new, instance != name, is_right)) as is_right
from matched_verdicts
group by instance, label;
