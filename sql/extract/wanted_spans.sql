-- A span that a reading names, and the parts that it plays.
select
    first,
    last,
    bool_or(is_label) as is_label,
    bool_or(not is_label) as is_name,
    bool_or(is_whole_name) as is_whole_name,
    bool_or(is_argument) as is_argument,
    bool_or(is_owner) as is_owner
from (
    select
        instance_first,
        instance_last,
        false,
        is_whole_name,
        false,
        false
    from readings
    union all
    select
        subject_first,
        subject_last,
        false,
        is_whole_subject,
        false,
        subject_last < label_last
    from readings
    union all
    select
        label_first,
        label_last,
        true,
        false,
        false,
        false
    from readings
    union all
    select
        position_of(sentence_id, unnest([subject_first, object_first])),
        position_of(sentence_id, unnest([subject_last, object_last])),
        false,
        false,
        true,
        false
    from verb_readings
) as ends (first, last, is_label, is_whole_name, is_argument, is_owner)
-- An odd parse may give ends that hold no words between them.
where first <= last and place_of(first) > 0 and sentence_of(first) = sentence_of(last)
group by first, last;
