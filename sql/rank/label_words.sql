-- A word of a label, and what the dictionary says of it and of the words from there on.
with labels as (
    select
        label,
        string_split(label, ' ') as all_words,
        unnest(range(1, len(all_words) + 1)) as place
    from (
        select label from extracted_pairs
        union
        select label from imported_pairs
    )
),

tails as (
    select
        label,
        place,
        len(all_words) as size,
        all_words[place] as word,
        lower(array_to_string(all_words[place:place + 1], ' ')) as two_words,
        array_to_string(all_words[place:], ' ') as tail
    from labels
),

lemmas as (
    select
        *,
        singular(lower(tail)) as lemma
    from tails
)

select
    lemmas.*,
    place < size and terms.noun is not null as is_term,
    place < size and coalesce(terms.stays_whole, false) as stays_whole,
    place < size and terms.noun is null and is_listed(lower(word), 'privatives') as denies,
    adjectives.adjective is not null or contains(word, '-') as is_adjective,
    place + 1 < size and openers.noun is not null as opens_term,
    place = size and (word = lower(word) or coalesce(terms.is_common, false)) as is_common_head
from lemmas
left join nouns as terms on lemmas.lemma = terms.noun
left join nouns as openers on lemmas.two_words = openers.noun
left join adjectives on lower(lemmas.word) = adjectives.adjective;
