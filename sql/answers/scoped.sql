-- The facts of the wanted relations and subjects, and whether each has a wanted object. The "other"
-- ids are those of namesakes that are not meant.
with of_namesakes as (
    select
        relation,
        subject,
        object,
        list_contains($other_subjects::bigint[], subject_id) as is_subject
    from (
        select * from fact_scores
        union all by name
        select * from judged_facts
        where is_added
    )
    where
        len($other_subjects::bigint[]) + len($other_objects::bigint[]) > 0
        and ($relations::varchar[] is null or relation in (select unnest($relations::varchar[])))
        and (is_subject or list_contains($other_objects::bigint[], object_id))
)

select
    scored_facts.*,
    of_namesakes.is_subject is null
    and ($objects::varchar[] is null or object in (select unnest($objects::varchar[])))
        as has_object
from scored_facts
left join of_namesakes using (relation, subject, object)
where
    ($relations::varchar[] is null or relation in (select unnest($relations::varchar[])))
    and of_namesakes.is_subject is not true
    and ($subjects::varchar[] is null or subject in (select unnest($subjects::varchar[])))
    and ($labels::varchar[] is null or subject in (
        select class_instances.instance from class_instances
        where class_instances.label in (select unnest($labels::varchar[]))
    ));
