-- A name or term at one end of a verb reading, with its cues. "#" stands for its side.
with known_nouns as (
    select
        noun,
        is_common,
        is_proper
    from nouns
)

select
    first,
    last,
    instance,
    alias,
    pointer,
    guess,
    name_first,
    document_number,
    text_hash,
    is_name,
    if(is_name, sort, 'term') as sort,
    concat_ws(
        '|',
        '# is a ' || if(is_name, sort, 'term'),
        cue(not is_name, '# is a term for ' || coalesce(categories[1], 'something unknown')),
        cue(not is_name and words > 1, '# is a term of several words'),
        cue(not is_name and words > 1 and is_in_lexicon, '# is a term of the dictionary'),
        cue(not is_name and starts_with(tags, 'JJ'), '# is a term with an adjective'),
        cue(not is_name and ends_with(tags, 'NNS'), '# is a plural term'),
        cue(not is_name and is_listed(head, 'vague_nouns'), '# is a vague term'),
        cue(not is_name and is_listed(head, 'non_classes'), '# is a term that needs more words'),
        cue(is_name and words = 1, '# is one word, for a ' || sort),
        cue(is_name and words = 1 and nouns.is_common, '# is a common word with a capital'),
        cue(
            is_name and words <= 2 and nouns.is_common and article is not null,
            '# is "the" and a common word with a capital'
        ),
        cue(is_name and regexp_full_match(instance, '[\p{Lu}\pN-]+s?'), '# is an abbreviation'),
        cue(is_name and nouns.is_proper, '# is a name of the dictionary'),
        cue(
            sort = 'named person' and words = 1 and not is_topic and occurrences < 50,
            '# is one word for a person who is seldom named'
        ),
        cue(is_name and occurrences = 1, '# is a name that occurs once'),
        cue(is_name and words > 5, '# is a long name'),
        cue(is_name and kind is null, '# was not seen as a name of any kind'),
        cue(is_expanded, '# is spelled out from its document'),
        cue(is_topic, '# is the topic'),
        '# is ' || pointer,
        cue(is_topic, '# is ' || pointer || ' for the topic'),
        cue(lost_modifiers and sort != 'named person', '# lost its modifiers'),
        cue(tag_before = 'POS' or contains(tags, 'POS'), '# has an owner'),
        cue(tag_after = ',' and second_tag_after like 'NNP%', '# is before a comma and a name')
    ) as cues
from named_spans
left join known_nouns as nouns on named_spans.head = nouns.noun and named_spans.words <= 2
where
    is_argument
    and not is_defined_term(instance)
    and sort not in ('named time', 'named quantity')
    and (is_name or words <= 3 and coalesce(categories[1], '') not in ('time', 'quantity'));
