select
    relation,
    size
from report_relations
order by size desc, relation asc;
