-- A span that may be a label, with what the dictionary and the lists say of that label.
with keyed as materialized (
    select
        *,
        split_part(head, '-', -1) as last_noun,
        nullif(split_part(lower(label), ' ', -2), '') || ' ' || head as last_two,
        -- "Secretary of State" is one title.
        if(word_after = 'of', head || ' of ' || second_after, null) as with_next
    from cleaned_labels
),

entries as materialized (
    select * from nouns
    where noun_key in (
        select unnest([hash(head), hash(last_noun), hash(last_two), hash(with_next)]) from keyed
    )
),

known as (
    select
        keyed.*,
        titles.noun as title,
        coalesce(terms.category, heads.category) as category,
        contains(terms.noun, ' ') as is_term,
        terms.is_common as is_common_term,
        is_listed(head, 'non_classes') as is_non_class,
        is_listed(head, 'empty_nouns') as is_empty
    from keyed
    left join entries as terms on coalesce(keyed.last_two, keyed.head) = terms.noun
    left join entries as heads on keyed.last_noun = heads.noun
    left join entries as titles
        on keyed.with_next = titles.noun and titles.is_common and titles.category = 'person'
)

select
    columns(['first', 'last', 'wording', 'word_before', 'tag_before', 'is_cut', 'category']),
    columns(['head', 'privative', 'rank', 'determiner', 'is_empty', 'is_plural', 'is_known']),
    columns(['is_capitalised', 'is_possessed', 'is_superlative']),
    is_listed(word_before, 'exceptions') as is_excepted,
    is_listed(head, 'of_nouns') as is_class_of,
    if(title is null, word_after, '') as word_after,
    if(title is null, label, concat_ws(' ', privative, title)) as label,
    hash(letters_of(known.label)) as letters,
    is_non_class and not is_compound and title is null
    and not coalesce(is_term and is_common_term, false) as is_no_class,
    concat_ws(
        '|',
        category,
        determiner,
        cue(is_term, 'a term'),
        cue(is_plural, 'plural'),
        cue(is_possessed, 'possessed'),
        cue(is_superlative, 'superlative'),
        cue(is_empty, 'empty'),
        cue(is_non_class, 'no class')
    ) as traits
from known;
