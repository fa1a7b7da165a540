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
    wording_of(relation, subject, object, form, is_former) as wording,
    dense_rank() over (order by size desc, relation asc) - 1 as relation_number,
    row_number() over (order by size desc, relation asc, standing desc, subject asc, object asc)
    - 1 as number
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

-- An entity's size is the number of rows on its screen.
create or replace temporary table report_entities as
with reasons as (
    select
        entity_id,
        1 as size
    from report_pairs
    union all
    select
        unnest(list_distinct([subject_id, object_id])) as entity_id,
        1 - is_echo::int as size
    from report_facts
    union all
    select
        entity_id,
        null as size
    from report_all_names
    where worth >= getvariable('least_worth')
),

chosen as (
    select
        entity_id,
        count(size) = 0 as is_bare,
        coalesce(sum(size), 0)::bigint as size
    from reasons
    group by entity_id
)

select
    entities.*,
    chosen.is_bare,
    chosen.size,
    row_number() over (order by size desc, mentions desc, title asc) - 1 as number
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
