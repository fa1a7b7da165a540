-- The last word on each fact of `facts_meant`.
select distinct on (relation, subject, object) * exclude (place, is_found)
from facts_meant
order by relation asc, subject asc, object asc, place desc, is_right asc, is_twin asc;
