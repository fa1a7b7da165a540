-- A mention, with what it stands for in its document.
with spelled as (
    select
        mentions.* replace (mentions.is_proper and lowered.form is null as is_proper),
        coalesce(
            -- An article's subject goes by its title: "William Henry Gates III" is Bill Gates.
            case
                when
                    mentions.place = 1 and place_of(mentions.first) = 1
                    and mentions.kind = 'person'
                    and topics.is_like_a_person
                    and contains(mentions.alias || ' ', ' ' || last_word(topics.topic) || ' ')
                    then topics.topic
            end,
            lowered.form,
            long_forms.form,
            full_names.form,
            mentions.alias
        ) as form,
        long_forms.form is not null or full_names.form is not null as is_expanded,
        topics.letters as topic_letters
    from mentions
    left join lowered on mentions.first = lowered.first and mentions.last = lowered.last
    left join full_names
        on
            mentions.document_number = full_names.document_number
            and mentions.alias = full_names.alias
    left join long_forms
        on
            mentions.document_number = long_forms.document_number
            and mentions.alias = long_forms.alias
    left join topics on mentions.document_number = topics.document_number
)

select
    * exclude (topic_letters),
    coalesce(letters_of(form) = topic_letters, false) as is_topic
from spelled;
