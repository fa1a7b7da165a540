select relation
from relations
where lookup_key = $key and ($key != '' or relation = $text);
