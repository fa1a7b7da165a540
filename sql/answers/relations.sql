-- The relations, with how many of their facts pass the filters that `relation NAME` takes.
with counted as (
    select
        relation,
        count(*) filter (
            probability >= coalesce($least::double, default_fact_probability())
        ) as likely_facts,
        count(*) as facts
    from fact_scores
    where
        ($subjects::varchar[] is null or subject in (select unnest($subjects::varchar[])))
        and ($labels::varchar[] is null or subject in (
            select class_instances.instance from class_instances
            where class_instances.label in (select unnest($labels::varchar[]))
        ))
        and ($source::varchar is null or (relation, subject, object) in (
            select (relation, subject, object) from relation_extractions
            where document_number in (from documents_in($source::varchar))
        ))
    group by relation
)

select * from counted
where likely_facts > 0 or $everything
order by likely_facts desc, facts desc, relation asc;
