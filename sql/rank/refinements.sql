-- A label and a class that it counts towards.
-- A label counts towards itself, towards what is left without its leading adjectives, and towards
-- the dictionary term and the noun that end it. It stops at a term that WordNet keeps whole
-- ("Romance language", "sea lion"). A word that denies the class, such as "former", stays on.
with marked as (
    select
        *,
        min(place) filter (stays_whole) over whole_label as whole_from,
        min(place) filter (not is_adjective and not denies or opens_term or is_term)
            over whole_label
            as nouns_from,
        string_agg(lower(word), ' ' order by place) filter (denies) over earlier as privatives,
        bool_or(is_listed(word, 'linking_words')) over whole_label as has_complement,
        lag(word) over (partition by label order by place) as word_before
    from label_words
    window
        whole_label as (partition by label),
        earlier as (
            partition by label order by place rows between unbounded preceding and 1 preceding
        )
),

-- "Source" mostly follows "open", so there is no "source company".
bound as (
    select word_before || ' ' || word as words
    from marked
    where place < size
    group by word_before, word
    qualify count(*) >= greatest(3, 0.6 * sum(count(*)) over (partition by word))
),

classes as (
    select
        label,
        concat_ws(' ', privatives, if(place = size and size > 1, lower(tail), tail)) as class_label
    from marked
    where
        place > 1
        and not has_complement
        and place <= coalesce(whole_from, size)
        and (
            is_term
            or is_common_head
            and not is_listed(lemma, 'non_classes')
            and not is_listed(lemma, 'empty_nouns')
            or place = nouns_from
            and place < size
            and not (is_capitalised(word) and is_capitalised(word_before))
            and (word_before || ' ' || word in (from bound)) is not true
        )
    union
    select
        label,
        label as class_label
    from label_words
),

own as (select distinct label from extracted_pairs),

spelled as (
    select
        classes.*,
        min(own.label) as usual
    from classes
    left join own
        on
            letters_of(classes.class_label) = letters_of(own.label)
            and classes.class_label != classes.label
    group by all
)

select distinct
    label,
    coalesce(usual, class_label) as class_label
from spelled
order by class_label;
