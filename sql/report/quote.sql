-- The sentences behind each row. Pairs, facts and entities are numbered in turn as items.
set variable first_fact = (select count(*) from report_pairs);

set variable first_entity = getvariable('first_fact') + (select count(*) from report_facts);

set variable entity_count = (select count(*) from report_entities);

-- Whether a name in a document stands for this entity, and not for a namesake.
create or replace temporary macro is_meant(entity, namesake, is_main) as
coalesce(namesake = entity, is_main, true);

-- Rolled up first, or DuckDB would pair each member of a class with each of its refinements.
create or replace temporary table report_extractions as
select
    extractions.instance,
    refinements.class_label as label,
    extractions.text_hash,
    extractions.sentence_id,
    extractions.document_number,
    extractions.first_word,
    extractions.alias,
    extractions.guess,
    extractions.score
from extractions
inner join refinements on extractions.label = refinements.label
semi join report_pairs on extractions.instance = report_pairs.name;

create or replace temporary table report_quotes as
with found as (
    select
        pairs.number as item,
        extractions.text_hash,
        extractions.sentence_id,
        extractions.first_word,
        extractions.alias,
        null::int as subject_word,
        null::varchar as subject_alias,
        extractions.guess,
        extractions.score,
        is_meant(pairs.entity_id, namesakes.entity_id, found_entities.is_main) as is_meant
    from report_extractions as extractions
    inner join report_pairs as pairs
        on extractions.label = pairs.label and extractions.instance = pairs.name
    left join found_entities on pairs.entity_id = found_entities.entity_id
    left join namesakes
        on
            extractions.instance = namesakes.instance
            and extractions.document_number = namesakes.document_number
    union all by name
    select
        getvariable('first_fact') + report_facts.number as item,
        own.text_hash,
        own.sentence_id,
        own.first_word,
        own.alias,
        own.subject_word,
        own.subject_alias,
        own.guess,
        own.score,
        true as is_meant
    from relation_extractions as own
    inner join report_facts using (relation, subject, object)
),

-- A text is quoted once, and one that needs no guess first. A match that comes early is easier
-- to read, so fifty words before it cost as much as 1 in log odds.
texts as (
    select
        unnest(arg_min(
            weighed,
            (not is_meant, guess is not null, -merit, sentence_id, first_word, subject_word)
        ))
    from (
        select
            *,
            score - coalesce(first_word, 1) / 50 as merit
        from found
    ) as weighed
    group by item, text_hash
),

-- An entity with no class or fact shows a place where the text names it.
named as (
    select
        getvariable('first_entity') + report_entities.number as item,
        unnest(min({ 'way': way, 'first_word': first, 'sentence_id': sentence_id, 'last': last })),
        1 as place
    from entity_mentions
    inner join report_entities using (entity_id)
    where report_entities.is_bare and getvariable('most_sentences') > 0
    group by report_entities.number
)

select
    *,
    row_number() over (
        partition by item order by is_meant desc, guess is null desc, merit desc, text_hash asc
    ) as place
from texts
qualify place <= getvariable('most_sentences')
union all by name
select * from named;

create or replace temporary table report_sentences as
select
    sentence_id,
    document_number,
    marked_text,
    row_number() over (order by sentence_id) - 1 as number,
    dense_rank() over (order by document_number) - 1 as document
from tagged_sentences
semi join report_quotes using (sentence_id);
