-- Rows that several sentences give, the more frequent the likelier.
select
    *,
    kind as draw
from fresh
where frequency > 1
qualify row_number() over (partition by kind order by hash(lot) / frequency) <= getvariable('size');
