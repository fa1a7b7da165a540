-- A match of a pattern or a reading of the arcs, with the positions of its variables.
-- A name that looks like the end of a list is made whole.
with found as materialized (
    select * from listed_matches
    union all by name
    select
        pattern,
        construction,
        position_of(sentence_id, instance_first) as instance_first,
        position_of(sentence_id, instance_last) as instance_last,
        position_of(sentence_id, label_first) as label_first,
        position_of(sentence_id, label_last) as label_last,
        position_of(sentence_id, nullif(subject_first, 0)) as subject_first,
        position_of(sentence_id, nullif(subject_last, 0)) as subject_last,
        is_whole_name,
        first_year,
        last_year,
        cues as parse_cues  -- null unless the arcs gave it
    from noun_readings
),

wholes as (
    select
        found.* exclude (is_whole_name) replace (
            coalesce(lefts.first, rights.first, found.instance_first) as instance_first,
            coalesce(lefts.last, found.instance_last) as instance_last,
            coalesce(subjects.first, found.subject_first) as subject_first,
            coalesce(subjects.last, found.subject_last) as subject_last
        ),
        coalesce(found.is_whole_name, false) or coalesce(lefts.first, rights.first) is not null
            as is_whole_name,
        subjects.first is not null as is_whole_subject,
        rights.left_last as other_half
    from found
    left join compounds as lefts on found.instance_last = lefts.left_last
    left join compounds as rights
        on found.instance_first = rights.right_first and found.instance_last = rights.last
    left join compounds as subjects on found.subject_last = subjects.left_last
),

left_halves as (
    select
        pattern,
        label_last,
        instance_last as other_half
    from found
    semi join compounds on found.instance_last = compounds.left_last
)

select * exclude (other_half)
from wholes
anti join left_halves using (pattern, label_last, other_half);
