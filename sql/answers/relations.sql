select
    relation,
    likely_facts,
    facts
from relations
where likely_facts > 0 or $everything
order by likely_facts desc, facts desc, relation asc;
