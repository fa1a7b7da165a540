-- A span that may name a relation, with that name.
-- Streamed, since it has one reader.
with dated as (
    select
        *,
        if(is_listed(privative, 'tense_words'), privative, null) as qualifier,
        lower(label) in (select nouns.noun from nouns) as is_term,
        is_listed(head, 'of_nouns') or head = 'company' as ends_in_a_class
    from label_spans
    where
        not is_listed(head, 'quantity_nouns')
        and not is_listed(head, 'kind_nouns')
        -- "Duke of York" is a relation; "University of York" is a name.
        and (not is_capitalised or categories[1] = 'person')
        and last in (
            select readings.label_last from readings
            where
                starts_with(readings.construction, 'relation')
                or readings.pattern in ('label X', 'the label, X')
        )
),

worded as (
    select
        *,
        -- A capitalised modifier is another name ("the Texas governor"), unless all are a title.
        if(qualifier is null, label, label[length(qualifier) + 2:]) as undated,
        regexp_replace(
            if(
                is_capitalised or is_term,
                undated, regexp_replace(undated, '(^| )(\p{Lu}\S* )+', '\1')
            ),
            '\b[Cc]o-', ''
        ) as wording,
        if(regexp_matches(last_word(wording), '^\p{Lu}{2}'), last_word(wording), lower(wording))
            as noun
    from dated
)

select
    worded.* exclude (undated, wording, noun, is_term, ends_in_a_class),
    concat_ws(
        ' ',
        -- A first lady has her rank already.
        nullif(trim(replace(worded.rank, split_part(worded.noun, ' ', 1), '')), ''),
        case
            -- A capital city is a capital, and so is a state capital.
            when
                worded.ends_in_a_class and modifiers.is_common and adjectives.adjective is null
                then modifiers.noun
            when worded.ends_in_a_class and modifiers.senses > 3 then modifiers.noun
            when not terms.stays_whole and terms.categories[1] != 'person' then worded.head
            else worded.noun
        end
    ) as relation
from worded
left join nouns as terms on worded.noun = terms.noun and contains(worded.noun, ' ')
left join nouns as modifiers on regexp_extract(worded.noun, '^(\S+) \S+$', 1) = modifiers.noun
left join adjectives on modifiers.noun = adjectives.adjective;
