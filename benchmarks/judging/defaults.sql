-- Rows of the default answers.
select
    *,
    kind as draw
from fresh
where is_default
qualify row_number() over (partition by kind order by lot) <= getvariable('size');
