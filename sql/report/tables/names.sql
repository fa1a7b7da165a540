-- Another name of an entity, the commonest first.
select
    entity,
    name
from report_names
order by entity asc, mentions desc, name asc;
