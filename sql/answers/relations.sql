-- The relations, with how many of their facts pass the filters that `relation NAME` takes.
select
    relation,
    count(*) filter (
        probability >= coalesce($least::double, default_fact_probability())
    ) as likely_facts,
    count(*) as facts
from scoped
where has_object
group by relation;
