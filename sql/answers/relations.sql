-- The relations, with how many of their facts pass the filters that `relation NAME` takes.
with counted as (
    select
        relation,
        count(*) filter (
            probability >= coalesce($least::double, default_fact_probability())
        ) as likely_facts,
        count(*) as facts
    from scoped
    where
        has_object
        and (not $is_cut::boolean or (relation, subject, object) in (
            select (relation, subject, object) from relation_extractions
            where document_number in (from chosen_documents)
        ))
    group by relation
)

select * from counted
where likely_facts > 0 or $everything
order by likely_facts desc, facts desc, relation asc;
