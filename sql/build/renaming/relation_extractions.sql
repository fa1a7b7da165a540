-- An extraction of a fact about a touched name, with its new ends and its old ones.
with renamed as (
    select
        own.* replace (
            coalesce(subject_spans.instance, subjects.instance, own.subject) as subject,
            coalesce(object_spans.instance, objects.instance, own.object) as object
        ),
        own.subject as old_subject,
        own.object as old_object
    from old_relation_extractions as own
    left join renames as subjects on own.subject = subjects.old_instance
    left join renames as objects on own.object = objects.old_instance
    left join parted_spans as subject_spans
        on
            coalesce(position_of(own.sentence_id, own.subject_word), -own.document_number)
            = subject_spans.place
            and own.subject = subject_spans.old_instance
    left join parted_spans as object_spans
        on
            coalesce(position_of(own.sentence_id, own.first_word), -own.document_number)
            = object_spans.place
            and own.object = object_spans.old_instance
)

select
    * replace (
        unless_same(alias, object) as other_alias,
        unless_same(subject_alias, subject) as other_subject_alias
    )
from renamed
where subject != object;
