-- A span that names a thing: what it stands for in its document, the sort of thing that is, and
-- its traits for the scorer.
with formed as not materialized (
    select
        cut_spans.* replace (cut_spans.is_proper and lowered.form is null as is_proper),
        coalesce(
            lowered.form is null and pointer is null and place_of(name_first) >= referent_first,
            false
        ) as is_expanded,
        coalesce(lowered.form, if(is_expanded or pointer is not null, referent, alias)) as form,
        lowered.is_case_unsure
    from cut_spans
    left join lowered on cut_spans.first = lowered.first and cut_spans.last = lowered.last
),

forms as (
    select
        form,
        has_capital(left(last_word(form), 1)) as ends_in_a_capital,
        has_capital(split_part(form, ' ', 1)) as starts_with_a_capital
    from (select distinct form from formed)
),

singular_forms as (
    select
        *,
        if(ends_in_a_capital, lower(form), singular(lower(form))) as lemma
    from forms
),

lemmas as materialized (
    select
        *,
        last_word(lemma) as head
    from singular_forms
),

entries as materialized (
    select * from nouns
    where noun_key in (select unnest([hash(lemmas.lemma), hash(lemmas.head)]) from lemmas)
),

known as (
    select
        lemmas.* exclude (lemma),
        hash(letters_of(lemmas.form)) as letters,
        -- "Company", "Board of Directors" and "Secretary of the Company" need their document.
        has_capital(left(lemmas.form, 1)) and is_listed(
            lower(regexp_replace(lemmas.form, '^Board of |^.* of the ', '')), 'defined_terms'
        ) as is_defined,
        is_listed(lemmas.head, 'kind_nouns') as is_kind_noun,
        len(string_split(lemmas.form, ' ')) as words,
        whole.noun is not null as is_in_lexicon,
        whole.is_common,
        whole.is_proper as is_known_name,
        coalesce(whole.category, heads.category, 'common') as category
    from lemmas
    left join entries as whole on lemmas.lemma = whole.noun
    left join entries as heads on lemmas.head = heads.noun
)

select
    columns(['first', 'last', 'span', 'sentence_id', 'document_number', 'place', 'wording']),
    columns(['name_first', 'name_last', 'alias', 'pointer', 'is_subject']),
    columns(['is_cut', 'is_argument', 'is_case_unsure']),
    formed.form,
    known.head,
    formed.word_after = 'of' as is_before_of,
    formed.tag_after = 'POS' as is_possessive,
    known.letters,
    known.is_defined,
    known.words,
    known.is_kind_noun,
    known.is_in_lexicon,
    formed.article,
    -- The words that are guessed to mean the form.
    if(
        coalesce(pointer != 'a nationality', is_expanded and form != alias),
        coalesce(formed.said, alias), null
    ) as said,
    starts_with_a_capital and (is_proper or ends_in_a_capital) as is_name,
    case
        when not is_name then category
        when is_quoted then 'named work'
        -- The tagger takes some new names for numbers.
        when
            kind = 'quantity' and first_tag = 'NNP' and name_first = name_last and not is_in_lexicon
            then 'named thing'
        else 'named ' || coalesce(kind, 'thing')
    end as sort,
    coalesce(known.letters = hash(topics.letters), false) as is_topic,
    concat_ws(
        '|',
        sort,
        pointer,
        formed.article,
        cue(is_topic, 'the topic'),
        cue(is_expanded, 'spelled out'),
        cue(lost_modifiers, 'lost its modifiers'),
        cue(is_common, 'a common noun'),
        cue(is_known_name, 'a known name')
    ) as traits
from formed
inner join known using (form)
left join topics using (document_number);
