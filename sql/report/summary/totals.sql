-- What the whole file holds, against which the page says what it leaves out.
with described as (
    select entity_id from entity_classes
    union
    select unnest([subject_id, object_id]) as entity_id from report_placed_facts
    union
    select entity_id from report_all_names
)

select
    current_database() as title,
    (select count(*) from documents) as documents,
    (select coalesce(sum(documents.word_count), 0)::bigint from documents) as words,
    (select count(*) from described) as entities,
    (select count(*) from scored_pairs) as scored_pairs,
    (select count(*) from entity_classes) as pairs,
    (select count(*) from report_sizes) as classes,
    (select count(distinct report_placed_facts.relation) from report_placed_facts) as relations,
    (select count(*) from report_placed_facts) as facts,
    default_probability()::double as threshold,
    default_fact_probability()::double as fact_threshold,
    getvariable('most_sentences') as most_sentences,
    (
        select count(*) > 0 from suchas_settings
        where suchas_settings.name = 'results' and suchas_settings.value = 'behind'
    ) as is_behind;
