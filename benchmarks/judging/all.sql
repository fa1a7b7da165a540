-- Rows of any probability.
select
    *,
    kind as draw
from fresh
qualify row_number() over (partition by kind order by lot) <= getvariable('size');
