-- A reading of a fact, with its subject and object. A noun with no owner is its document's topic's.
select
    fact_readings.* exclude (subject_span, object_span, names_score, label_score, said_score),
    coalesce(s.instance, topic.instance) as subject,
    coalesce(s.sort, topic.sort) as subject_sort,
    s.first_word as subject_word,
    if(s.is_pointer, null, s.alias) as subject_alias,
    o.instance as object,
    o.sort as object_sort,
    o.first_word,
    o.alias,
    o.is_pointer as object_is_pointer,
    nullif(concat_ws(
        '; ', if(s.instance is null, 'the document is about ' || subject, s.guess), o.guess
    ), '') as guess,
    reading_score(names_score, label_score, said_score, fact_readings.is_own) as score
from fact_readings
inner join named_spans as o
    on
        fact_readings.sentence_id = o.sentence_id
        and fact_readings.object_span = o.span
        and fact_readings.is_own = o.is_own
left join named_spans as s
    on
        fact_readings.sentence_id = s.sentence_id
        and fact_readings.subject_span = s.span
        and fact_readings.is_own = s.is_own
left join document_topics as topic on fact_readings.document_number = topic.document_number
where subject != o.instance;
