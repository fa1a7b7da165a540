-- Rows from each fifth of the probability's range.
select
    *,
    kind || ' in fifth ' || least(floor(probability * 5)::int + 1, 5) as draw
from fresh
qualify row_number() over (partition by draw order by lot) <= getvariable('size');
