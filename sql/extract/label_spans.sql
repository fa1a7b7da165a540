-- A span that may be a label, with that label.
with titles as (
    select nouns.noun from nouns
    where contains(nouns.noun, ' of ') and nouns.is_common and nouns.categories[1] = 'person'
)

select
    spans.* exclude (
        is_label, is_name, is_whole_name, marked_text, tags, document_number, place, text_hash,
        sentence_id, span, referent, referent_first, pointer, kind
    ) replace (if(titles.noun is null, spans.word_after, '') as word_after),
    cleaned_labels.* exclude (text_id) replace (
        if(
            titles.noun is null, cleaned_labels.label,
            concat_ws(' ', cleaned_labels.privative, titles.noun)
        ) as label,
        cleaned_labels.is_no_class and titles.noun is null as is_no_class
    )
from spans
inner join cleaned_labels
    on hash(spans.marked_text, spans.tags, place_of(spans.first) = 1) = cleaned_labels.text_id
-- "Secretary of State" is one title.
left join titles
    on concat_ws(' ', cleaned_labels.head, spans.word_after, spans.second_after) = titles.noun
where spans.is_label;
