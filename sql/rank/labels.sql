-- A label, and the key that finds it.
select
    class_label as label,
    lookup_key(class_label) as lookup_key
from (select distinct class_label from refinements)
order by lookup_key;
