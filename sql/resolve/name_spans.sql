-- A mention, with what it stands for in its document.
with spelled as (
    select
        cut_spans.* replace (cut_spans.is_proper and lowered.form is null as is_proper),
        coalesce(
            -- An article's subject goes by its title: "William Henry Gates III" is Bill Gates.
            case
                when
                    cut_spans.place = 1 and place_of(cut_spans.first) = 1
                    and cut_spans.kind = 'person'
                    and topics.is_like_a_person
                    and contains(cut_spans.alias || ' ', ' ' || last_word(topics.topic) || ' ')
                    then topics.topic
            end,
            lowered.form,
            long_forms.form,
            full_names.form,
            cut_spans.alias
        ) as form,
        long_forms.form is not null or full_names.form is not null as is_expanded,
        topics.letters as topic_letters
    from cut_spans
    left join lowered on cut_spans.first = lowered.first and cut_spans.last = lowered.last
    left join full_names
        on
            cut_spans.document_number = full_names.document_number
            and cut_spans.alias = full_names.alias
    left join long_forms
        on
            cut_spans.document_number = long_forms.document_number
            and cut_spans.alias = long_forms.alias
    left join topics on cut_spans.document_number = topics.document_number
)

select
    * exclude (topic_letters),
    coalesce(letters_of(form) = topic_letters, false) as is_topic
from spelled;
