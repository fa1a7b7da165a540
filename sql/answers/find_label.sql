-- A verdict may have added a class that the text lacks.
select label
from labels
where lookup_key = $key and ($key != '' or label = $text)
union
select label
from pairs_judged()
where is_right and lookup_key(label) = $key and ($key != '' or label = $text)
order by label;
