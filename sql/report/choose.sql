-- The rows of the page, given how many there is room for. Each table's are numbered from 0.
set variable least_worth = (
    select min(worth) from (
        select worth from report_worths
        order by worth desc
        limit getvariable('room')
    )
);

create or replace temporary table report_pairs as
select
    pairs.*,
    report_sizes.size,
    dense_rank() over (order by report_sizes.place) - 1 as class,
    row_number() over (
        order by
            report_sizes.place asc,
            standing(combined_score(probability, frequency, false), frequency, probability) desc,
            pairs.name asc, pairs.entity_id asc
    ) - 1 as number
from report_all_pairs as pairs
inner join report_sizes using (label)
where pairs.worth >= getvariable('least_worth');

create or replace temporary table report_facts as
select
    *,
    dense_rank() over (order by size desc, relation asc) - 1 as relation_number,
    row_number() over (order by size desc, relation asc, place asc) - 1 as number
from report_all_facts
where worth >= getvariable('least_worth');

create or replace temporary table report_classes as
select
    class as number,
    label,
    size,
    min(report_pairs.number) as first,
    count(*) as count
from report_pairs
group by class, label, size;

create or replace temporary table report_entities as
with reasons as (
    select
        entity_id,
        false as is_bare
    from report_pairs
    union all
    select
        unnest([subject_id, object_id]) as entity_id,
        false as is_bare
    from report_facts
    union all
    select
        entity_id,
        true as is_bare
    from report_all_names
    where worth >= getvariable('least_worth')
),

chosen as (
    select
        entity_id,
        bool_and(is_bare) as is_bare
    from reasons
    group by entity_id
)

select
    entities.*,
    chosen.is_bare,
    row_number() over (order by kind = 'term' asc, mentions desc, title asc) - 1 as number
from entities
inner join chosen using (entity_id);

-- What an entity is found by, other than its title.
create or replace temporary table report_names as
select
    report_entities.number as entity,
    entity_names.name,
    sum(entity_names.mentions) as mentions
from entity_names
inner join report_entities using (entity_id)
where entity_names.name != report_entities.title
group by all;

create or replace temporary view report_spellings as
select title as name from report_entities
union all
select name from report_names
union all
select label as name from report_classes
union all
select distinct relation as name from report_facts;
