-- A span that a stored reading names, or that says what its document is about.
with used as (
    select
        sentence_id,
        span
    from pair_readings
    union all
    select
        sentence_id,
        unnest([subject_span, object_span]) as span
    from fact_readings
    union all
    select
        sentence_id,
        span
    from owning_topics
)

select
    typed_spans.sentence_id,
    typed_spans.span,
    place_of(typed_spans.name_first) as first_word,
    place_of(typed_spans.name_last) as last_word,
    typed_spans.alias,
    nullif(typed_spans.form, typed_spans.alias) as form,
    typed_spans.sort,
    typed_spans.pointer,
    if(typed_spans.said = typed_spans.alias, '', typed_spans.said) as said,
    coalesce(typed_spans.is_case_unsure and typed_spans.said is null, false) as is_case_unsure,
    typed_spans.document_number,
    owning_topics.span is not null as is_topic,
    getvariable('is_own') as is_own
from typed_spans
semi join used using (sentence_id, span)
left join owning_topics using (sentence_id, span)
order by sentence_id;
