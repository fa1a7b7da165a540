-- The populations that precision is measured on, each row under the name of its draw.
create or replace temporary table populations as
with first_sentences as (
    select distinct
        extractions.instance,
        refinements.class_label as label
    from extractions
    inner join refinements using (label)
    inner join tagged_sentences using (sentence_id)
    where tagged_sentences.place = 1
),

pairs as (
    select
        'default' as draw,
        400 as size,
        instance,
        label
    from class_instances
    union all
    select
        'default, in no first sentence',
        200,
        instance,
        label
    from class_instances
    anti join first_sentences using (instance, label)
    union all
    select
        'default, common noun',
        200,
        instance,
        label
    from class_instances
    where instance = lower(instance)
    union all
    select
        'companies',
        200,
        instance,
        label
    from class_instances
    where label = 'company'
    union all
    select
        'probability band ' || least(floor(probability * 5)::int + 1, 5),
        100,
        instance,
        label
    from scored_pairs
    union all
    select
        'raw pairs',
        100,
        instance,
        label
    from isa_pairs
    union all
    select
        'wide',
        100,
        instance,
        label
    from wide_pairs
    union all
    select
        'narrow',
        100,
        instance,
        label
    from narrow_pairs
    union all
    select
        'best J and K',
        100,
        instance,
        label
    from jk_pairs(getvariable('j'), getvariable('k'))
    union all
    select
        'whole-cluster labelling',
        100,
        instance,
        label
    from cluster_labelled_pairs
),

facts as (
    select distinct
        if(relation in ('CEO', 'chief executive'), 'CEO', relation) as label,
        subject,
        object as instance
    from relation_facts
    where
        probability >= default_fact_probability()
        and relation in (
            'CEO', 'chief executive', 'author', 'chairman', 'director', 'founder', 'largest city',
            'mayor', 'president', 'publisher', 'subsidiary', 'tributary'
        )
)

select * from pairs
union all by name
select
    *,
    'relation ' || label as draw,
    if(label = 'CEO', 200, 30) as size
from facts;
