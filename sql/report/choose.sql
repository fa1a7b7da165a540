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
                standing(combined_score(probability, frequency, false), frequency, probability)
                desc,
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
with tenses as (
    select
        relation,
        subject,
        object,
        bool_and(is_past) as is_past,
        bool_and(is_verb) as is_verb,
        bool_and(pattern = 'passive') as is_passive
    from relation_extractions
    semi join report_relations using (relation)
    group by all
),

scored as (
    select
        *,
        combined_score(probability, smoothed_frequency, is_past) as score
    from relation_facts
    inner join tenses using (relation, subject, object)
    where probability >= default_fact_probability()
)

select
    *,
    row_number() over (
        partition by relation
        order by standing(score, frequency, probability) desc, subject asc, object asc
    ) as place
from scored
qualify place <= getvariable('most_facts');
