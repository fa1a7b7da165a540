-- The facts of the wanted relations and subjects, and whether each has a wanted object. The "other"
-- ids are those of namesakes that are not meant.
select
    *,
    list_contains($other_objects::bigint[], object_id) is not true
    and ($objects::varchar[] is null or object in (select unnest($objects::varchar[])))
        as has_object
from scored_facts
where
    ($relations::varchar[] is null or relation in (select unnest($relations::varchar[])))
    and list_contains($other_subjects::bigint[], subject_id) is not true
    and ($subjects::varchar[] is null or subject in (select unnest($subjects::varchar[])))
    and ($labels::varchar[] is null or subject in (
        select class_instances.instance from class_instances
        where class_instances.label in (select unnest($labels::varchar[]))
    ));
