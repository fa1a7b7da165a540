-- A span that names a thing, with the sort of thing that is, and its traits for the scorer.
with lemmas as (
    select
        form,
        is_capitalised(last_word(form)) as ends_in_a_capital,
        regexp_matches(form, '^\S*\p{Lu}') as starts_with_a_capital,
        if(ends_in_a_capital, lower(form), singular(lower(form))) as lemma
    from (select distinct form from formed_spans)
),

known as (
    select
        lemmas.* exclude (lemma),
        last_word(lemmas.lemma) as head,
        hash(letters_of(lemmas.form)) as letters,
        is_defined_term(lemmas.form) as is_defined,
        len(string_split(lemmas.form, ' ')) as words,
        whole.noun is not null as is_in_lexicon,
        whole.is_common,
        whole.is_proper as is_known_name,
        coalesce(whole.categories[1], heads.categories[1], 'common') as category
    from lemmas
    left join nouns as whole on lemmas.lemma = whole.noun
    left join nouns as heads on last_word(lemmas.lemma) = heads.noun
)

select
    formed_spans.* exclude (is_whole_name, head_length, is_bare_name),
    known.* exclude (form, ends_in_a_capital, starts_with_a_capital, is_common, is_known_name),
    starts_with_a_capital and (is_proper or ends_in_a_capital) as is_name,
    case
        when not is_name then category
        when is_quoted then 'named work'
        -- The tagger takes some new names for numbers.
        when kind = 'quantity' and tags = 'NNP' and not is_in_lexicon then 'named thing'
        else 'named ' || coalesce(kind, 'thing')
    end as sort,
    coalesce(known.letters = hash(topics.letters), false) as is_topic,
    concat_ws(
        '|',
        sort,
        pointer,
        article,
        cue(is_topic, 'the topic'),
        cue(is_expanded, 'spelled out'),
        cue(lost_modifiers, 'lost its modifiers'),
        cue(is_common, 'a common noun'),
        cue(is_known_name, 'a known name')
    ) as traits
from formed_spans
inner join known using (form)
left join topics using (document_number);
