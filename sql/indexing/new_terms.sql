insert into terms by name
select distinct on (term_key) *
from new_rows
anti join terms using (term_key)
order by term;
