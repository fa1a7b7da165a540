-- A span that names a thing, with what it stands for in its document.
with spelled as (
    select
        cut_spans.* replace (cut_spans.is_proper and lowered.form is null as is_proper),
        coalesce(lowered.form is null and name_first >= referent_first, false) as is_expanded,
        coalesce(lowered.form, if(is_expanded, referent, cut_spans.alias)) as form,
        lowered.is_case_unsure
    from cut_spans
    left join lowered on cut_spans.first = lowered.first and cut_spans.last = lowered.last
    union all by name
    select
        * exclude (is_label, is_name, marked_text),
        last as name_first,
        last as name_last,
        unmarked(last_word(marked_text)) as alias,
        written(marked_text) as said,
        true as is_proper,
        false as is_quoted,
        false as lost_modifiers,
        false as is_expanded,
        referent as form
    from spans
    where is_name and pointer is not null
)

select
    spelled.* exclude (referent, referent_first, said),
    if(
        coalesce(pointer != 'a nationality', is_expanded and form != alias),
        '"' || coalesce(said, alias) || '" is ' || form,
        null
    ) as guess
from spelled;
