-- All that the page could hold, with its worth: a page that must be cut keeps the worthiest.
-- That is what is said often and surely, of a well-known name, in a large class or relation.
create or replace temporary macro fame(mentions) as ln(2 + mentions);

-- The hash breaks ties, so that a cut can fall anywhere.
create or replace temporary macro untied(worth, name) as worth * (1 + hash(name) % 1e9 / 1e13);

create or replace temporary macro is_within(place, most) as coalesce(place <= most, true);

create or replace temporary table report_sizes as
select
    label,
    count(*) as size,
    row_number() over (order by size desc, label asc) as place
from entity_classes
group by label;

create or replace temporary table report_all_pairs as
with ranked as (
    select
        entity_classes.*,
        entities.name,
        untied(
            frequency * probability * fame(entities.mentions) * ln(8 + report_sizes.size),
            (label, entity_id)
        ) as worth
    from entity_classes
    inner join report_sizes using (label)
    inner join entities using (entity_id)
    where is_within(report_sizes.place, getvariable('most_classes'))
)

select * from ranked
qualify
    getvariable('most_pairs') is null
    or row_number() over (order by worth desc) <= getvariable('most_pairs');

-- An echo is a fact that was mostly read from its twin: a founder, from "founded".
-- Hashes stand for the names, as they are far quicker to group and to sort.
create or replace temporary view report_candidates as
with readings as (
    select
        hash(relation, subject, object) as fact,
        bool_and(is_past) as is_past,
        bool_or(not is_twin) as is_said,
        (avg(is_twin::int), bool_and(is_verb)) >= (0.5, true) as is_echo
    from relation_extractions
    group by all
    union all
    select
        hash(relation, subject, object) as fact,
        false as is_past,
        not is_twin as is_said,
        is_twin as is_echo
    from judged_facts
    where is_added
)

select
    scored_facts.* exclude (object) replace (0 as relation, hash(relation, subject) as subject),
    readings.*,
    scored_facts.form = 'noun' and readings.is_said as is_office
from scored_facts
inner join readings on hash(relation, subject, object) = readings.fact;

-- weight compares the facts of different subjects and relations.
create or replace temporary table report_placed_facts as
with scored as materialized (
    select
        fact,
        is_echo,
        fact_score,
        smoothed_frequency
    from with_fact_scores('report_candidates')
    where probability >= default_fact_probability()
)

select
    facts.* exclude (is_judged),
    scored.is_echo,
    scored.fact_score * facts.frequency / scored.smoothed_frequency as weight,
    standing(scored.fact_score, facts.frequency, facts.probability) as standing
from scored_facts as facts
inner join scored on hash(relation, subject, object) = scored.fact;

create or replace temporary table report_all_facts as
with relation_places as (
    select
        relation,
        count(*) as size,
        row_number() over (order by count(*) desc, relation asc) as place
    from report_placed_facts
    group by relation
)

select
    facts.*,
    relation_places.size,
    untied(
        facts.frequency * facts.probability * ln(8 + relation_places.size)
        * (fame(subjects.mentions) + fame(objects.mentions)) / 2,
        (relation, facts.subject, facts.object)
    ) as worth
from report_placed_facts as facts
inner join relation_places using (relation)
inner join entities as subjects on facts.subject_id = subjects.entity_id
inner join entities as objects on facts.object_id = objects.entity_id
where is_within(relation_places.place, getvariable('most_relations'))
qualify
    getvariable('most_facts') is null
    or getvariable('most_facts') >= row_number() over (
        partition by relation order by standing desc, facts.subject asc, facts.object asc
    );

-- A name can be on the page with no class or fact. A common noun cannot.
create or replace temporary table report_all_names as
select
    entity_id,
    untied(sqrt(mentions), entity_id) as worth
from entities
where kind != 'term' and mentions > 0;

create or replace temporary table report_worths as
select worth from report_all_pairs
union all
select worth from report_all_facts
union all
select worth from report_all_names;

create or replace temporary view report_claims as
select
    frequency,
    probability
from entity_classes
union all
select
    frequency,
    probability
from report_placed_facts;
