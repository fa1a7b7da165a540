-- A span that may name a relation, with that name.
with dated as materialized (
    select
        columns(['first', 'last', 'wording', 'word_before', 'tag_before', 'word_after', 'traits']),
        columns(['label', 'head', 'rank', 'determiner', 'category']),
        columns(['is_plural', 'is_possessed', 'is_capitalised']),
        if(is_listed(privative, 'tense_words'), privative, null) as qualifier,
        is_class_of or head = 'company' as ends_in_a_class
    from label_spans
    semi join readings
        on
            label_spans.last = readings.label_last
            and (
                starts_with(readings.construction, 'relation')
                or readings.pattern in ('label X', 'the label, X')
            )
    where
        not is_listed(head, 'quantity_nouns')
        and not is_listed(head, 'kind_nouns')
        -- "Duke of York" is a relation; "University of York" is a name.
        and (not is_capitalised or category = 'person')
),

trimmed as (
    select
        dated.*,
        if(qualifier is null, label, label[length(qualifier) + 2:]) as undated,
        -- A capitalised modifier is another name ("the Texas governor"), unless all are a title.
        regexp_replace(
            if(
                is_capitalised or nouns.noun_key is not null,
                undated, regexp_replace(undated, '(^| )(\p{Lu}\S* )+', '\1')
            ),
            '\b[Cc]o-', ''
        ) as words
    from nouns
    right join dated on nouns.noun_key = hash(lower(dated.label))
),

worded as materialized (
    select
        * exclude (undated, words),
        if(regexp_matches(last_word(words), '^[A-ZÀ-Þ]{2}'), last_word(words), lower(words))
            as noun,
        regexp_extract(noun, '^(\S+) \S+$', 1) as modifier
    from trimmed
),

entries as materialized (
    select * from nouns
    where noun_key in (select unnest([hash(worded.noun), hash(worded.modifier)]) from worded)
),

named as (
    select
        worded.* exclude (noun, modifier, ends_in_a_class),
        concat_ws(
            ' ',
            -- A first lady has her rank already.
            nullif(trim(replace(worded.rank, split_part(worded.noun, ' ', 1), '')), ''),
            case
                -- A capital city is a capital, and so is a state capital.
                when
                    worded.ends_in_a_class
                    and (modifiers.senses > 3 or modifiers.is_common and adjective is null)
                    then modifiers.noun
                when not terms.stays_whole and terms.category != 'person' then worded.head
                else worded.noun
            end
        ) as relation
    from adjectives
    right join worded on adjectives.adjective = worded.modifier
    left join entries as terms on if(contains(worded.noun, ' '), worded.noun, null) = terms.noun
    left join entries as modifiers on worded.modifier = modifiers.noun
)

select
    *,
    hash(letters_of(relation)) as letters,
    is_listed(relation, 'of_nouns') as is_of_noun,
    is_listed(head, 'lasting_nouns') as is_lasting,
    has_capital(left(label, 1)) and contains(label, ' ') as has_named_modifier
from named;
