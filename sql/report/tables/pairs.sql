-- A member of a class.
select
    report_pairs.class,
    report_entities.number as entity,
    report_pairs.frequency,
    round(report_pairs.probability, 3) as probability
from report_pairs
inner join report_entities using (entity_id)
order by report_pairs.number;
