-- What the whole file holds, against which the page says what it leaves out.
select
    current_database() as title,
    (select count(*) from documents) as documents,
    (select coalesce(sum(documents.word_count), 0) from documents) as words,
    (select count(*) from scored_pairs) as scored_pairs,
    (select count(*) from class_instances) as pairs,
    (select count(*) from classes) as classes,
    (select count(*) filter (relations.likely_facts > 0) from relations) as relations,
    (select coalesce(sum(relations.likely_facts), 0) from relations) as facts,
    default_probability()::double as threshold,
    default_fact_probability()::double as fact_threshold,
    getvariable('most_sentences') as most_sentences,
    getvariable('most_links') as most_links,
    (
        select count(*) > 0 from suchas_settings
        where suchas_settings.name = 'results' and suchas_settings.value = 'behind'
    ) as is_behind;
