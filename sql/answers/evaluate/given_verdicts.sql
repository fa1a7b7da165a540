select distinct
    instance,
    label,
    is_right(verdict) as is_right
from given
where verdict is not null;
