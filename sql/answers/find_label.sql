select label
from labels
where lookup_key = $key and ($key != '' or label = $text);
