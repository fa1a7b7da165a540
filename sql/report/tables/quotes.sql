-- An item's sentences. A mark is the start and the length of a name in one, in characters.
with spans as materialized (
    select
        quotes.item,
        quotes.place,
        quotes.guess,
        report_sentences.number,
        [
            start_of(marked_text, first_word),
            length(
                coalesce(alias, words_between(string_split(marked_text, ' '), first_word, last))
            )
        ] as own,
        [start_of(marked_text, subject_word), length(subject_alias)] as other,
        first_word > 0 as has_own,
        subject_word > 0 as has_other
    from report_quotes as quotes
    inner join report_sentences using (sentence_id)
),

marked as (
    select
        *,
        list_sort(list_concat(
            if(has_own and own[2] > 0, [own], []), if(has_other and other[2] > 0, [other], [])
        )) as marks
    from spans
),

quoted as (
    select
        item,
        list_sort(list({ 'place': place, 'sentence': number, 'marks': marks, 'guess': guess }))
            as quotes
    from marked
    group by item
)

select
    list_transform(coalesce(quotes, []), lambda own: own['sentence']) as sentences,
    list_transform(coalesce(quotes, []), lambda own: own['marks']) as marks,
    list_transform(coalesce(quotes, []), lambda own: own['guess']) as guesses
from range(getvariable('first_entity') + getvariable('entity_count')) as items (item)
left join quoted using (item)
order by item;
