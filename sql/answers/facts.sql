-- The candidates for a relation. Under several names, a sentence still counts once.
with likeliest as (
    select
        subject,
        object,
        max(probability) as probability
    from fact_scores
    where relation in (select unnest($relations::varchar[]))
    group by subject, object
),

counts as (
    select
        subject,
        object,
        count(distinct text_hash) as frequency,
        count(distinct text_hash) filter (object_is_left) as left_frequency,
        bool_and(is_past) as is_past
    from relation_extractions
    where
        relation in (select unnest($relations::varchar[]))
        and ($source::varchar is null or document_number in (from documents_in($source::varchar)))
    group by subject, object
)

select
    counts.*,
    smoothed(counts.frequency, max(counts.frequency) over (partition by counts.subject))
        as smoothed_frequency,
    likeliest.probability,
    likeliest.probability >= coalesce($least::double, default_fact_probability()) as is_chosen
from counts
inner join likeliest using (subject, object)
where
    ($subjects::varchar[] is null or counts.subject in (select unnest($subjects::varchar[])))
    and ($labels::varchar[] is null or counts.subject in (
        select class_instances.instance from class_instances
        where class_instances.label in (select unnest($labels::varchar[]))
    ));
