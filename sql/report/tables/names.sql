-- Another name of an entity, the commonest first.
select
    entity,
    name,
    mentions::bigint as mentions
from report_names
order by entity asc, mentions desc, name asc;
