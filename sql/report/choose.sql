-- What fits on the page: the largest classes and relations, and the best of each.
create or replace temporary table report_classes as
select
    label,
    size
from classes
order by size desc, label asc
limit getvariable('most_classes');

-- A larger class gets more room, and so does one whose members are said often. The square root
-- keeps the largest from taking it all.
create or replace temporary table report_members as
with ranked as (
    select
        class_instances.*,
        report_classes.size,
        row_number() over (
            partition by class_instances.label
            order by
                class_instances.frequency * class_instances.probability desc,
                class_instances.instance asc
        ) as place
    from class_instances
    inner join report_classes on class_instances.label = report_classes.label
)

select * from ranked
order by (place - 1) / sqrt(size * greatest(frequency * probability, 1)) asc, size desc, label asc
limit getvariable('most_pairs');

create or replace temporary table report_relations as
select
    relation,
    likely_facts as size
from relations
where likely_facts > 0
order by likely_facts desc, relation asc
limit getvariable('most_relations');

create or replace temporary table report_facts as
select
    fact_scores.relation,
    fact_scores.subject,
    fact_scores.object,
    fact_scores.frequency,
    fact_scores.probability,
    row_number() over (
        partition by fact_scores.relation
        order by
            fact_scores.frequency * fact_scores.probability desc,
            fact_scores.subject asc,
            fact_scores.object asc
    ) as place
from fact_scores
inner join report_relations on fact_scores.relation = report_relations.relation
where fact_scores.probability >= default_fact_probability()
qualify place <= getvariable('most_facts');
