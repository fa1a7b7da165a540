-- An extraction of a touched name, with its new instance and its old one.
with renamed as (
    select
        own.* replace (coalesce(spans.instance, renames.instance, own.instance) as instance),
        own.instance as old_instance
    from old_extractions as own
    left join renames on own.instance = renames.old_instance
    left join parted_spans as spans
        on
            position_of(own.sentence_id, own.first_word) = spans.place
            and own.instance = spans.old_instance
)

select * replace (unless_same(alias, instance) as other_alias) from renamed
where letters_of(instance) != letters_of(label);
