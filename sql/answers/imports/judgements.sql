delete from judgements
using given
where
    judgements.instance = given.instance
    and judgements.label = given.label
    and given.verdict is not null;

insert into judgements by name
select distinct
    instance,
    label,
    is_right(verdict) as is_right
from given
where verdict is not null;
