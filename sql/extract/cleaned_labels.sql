-- The words of a span that may be a label, cleaned: "the world's most famous French writers" is
-- "French writer". A label keeps what follows its last empty or subjective word.
with label_texts as (
    select distinct
        marked_text,
        tags,
        place_of(first) = 1 as is_initial,
        hash(marked_text, tags, is_initial) as text_id
    from spans
    where is_label and regexp_matches(tags, 'NNP?S?$')
),

words as (
    -- A word here is a run of text without a space, and has the tag of its last token.
    select
        text_id,
        is_initial,
        string_split(written(marked_text), ' ') as all_words,
        string_split(marked_text, ' ') as pieces,
        list_where(
            string_split(tags, ' '),
            list_transform(pieces, lambda piece: not ends_with(piece, chr(31)))
        ) as all_tags,
        len(all_words) as size,
        singular(lower(last_word(written(marked_text)))) as last_lemma,
        unnest(range(1, size + 1)) as place
    from label_texts
),

placed as (
    select
        text_id,
        place,
        size,
        last_lemma,
        all_tags[place] as tag,
        coalesce(all_tags[place - 1], '') as tag_before,
        lower(all_words[place]) as term,
        lower(all_words[place + 1]) as next_term,
        all_words[place] as word,
        coalesce(all_words[place - 1], '') as word_before,
        regexp_matches(all_words[size], '^\p{Lu}\p{Ll}') as has_title_head,
        if(place + 2 = size, lower(concat_ws(' ', all_words[place:])), null) as ending,
        is_initial and place = 1 as opens_sentence
    from words
),

numbered as (
    select
        *,
        if(place = size and tag != 'NNP', last_lemma, term) as lemma,
        if(place + 1 = size, last_lemma, next_term) as next_lemma
    from placed
),

cased as (
    select
        numbered.*,
        coalesce(nouns.is_common, false) as is_common_noun,
        -- The capital of "Prime Minister" is its own, even where it opens a sentence.
        opens_sentence and not (has_title_head and openers.noun is not null) and (
            coalesce(adjectives.is_common, nouns.is_common and tag != 'NNP', tag not like 'NNP%')
            and not regexp_matches(word, '.\p{Lu}')
        ) as is_lowered,
        is_lowered or word = term as is_lower,
        openers.noun is not null
        or coalesce(ending in (select terms.noun from nouns as terms), false) as opens_term
    from numbered
    left join nouns on numbered.lemma = nouns.noun
    left join nouns as openers on numbered.lemma || ' ' || numbered.next_lemma = openers.noun
    left join adjectives on numbered.term = adjectives.adjective
),

judged as (
    select
        *,
        place < size and is_lower and not opens_term and is_listed(term, 'privatives') as denies,
        place < size and (
            not regexp_full_match(tag, 'NNP?S?|JJ|VBG|VBN|FW|AFX')
            or not regexp_full_match(word, '\pL[\pL\pN\pM&.''’+–-]*')
            or not opens_term and is_lower and (
                tag = 'VBN' and not contains(word, '-')
                or tag = 'VBG'
                and regexp_matches(tag_before, '^(RB|JJ$)')
                and not is_capitalised(word_before)
                or is_listed(term, 'empty_modifiers')
            )
            or regexp_matches(
                term, '^(then|ever)-|-(based|born|known|winning|selling|largest|best)$'
            )
            or is_lower and has_title_head
            or place = 1 and not has_title_head and is_listed(term, 'quantifiers')
        ) as is_dropped,
        -- What follows "and" or "of" is the tail of a modifier, and means nothing alone.
        place < size and tag in ('CC', 'IN', 'TO') as breaks,
        case
            when place < size then if(is_lower, term, word)
            when is_lower then lemma
            when lemma = term then regexp_replace(word, '^(\p{Lu}{2,})s$', '\1')
            else word[1] || lemma[2:]
        end as shown
    from cased
),

gathered as (
    select
        text_id,
        any_value(size) as size,
        list((place, shown)) as words,
        bool_or(opens_term and place = size - 1) as ends_in_a_term,
        coalesce(max(place) filter (is_dropped or denies), 0) as last_dropped,
        coalesce(max(place) filter (breaks), 0) as last_break,
        arg_max(term, place) filter (denies) as privative,
        any_value(lower(shown)) filter (place = size) as head,
        bool_or(place = size and (tag like '%S' or lemma != term)) as is_plural,
        bool_or(place = size and not is_lower) as is_capitalised,
        bool_or(place = size and is_common_noun) as is_known,
        bool_or(place = size - 1 and tag = 'NN' and not is_dropped) as is_compound,
        bool_or(tag in ('POS', 'PRP$')) as is_possessed,
        bool_or(tag in ('JJS', 'RBS')) as is_superlative,
        -- "Largest" and "second" say nothing of a class, but make another relation.
        string_agg(term, ' ' order by place) filter (
            tag in ('JJS', 'RBS') or tag_before = 'RBS' or is_listed(term, 'ordinals')
        ) as rank,
        any_value(term) filter (place = 1 and tag in ('DT', 'CD', 'PRP$')) as determiner
    from judged
    group by text_id
),

cut as (
    select
        *,
        case
            when last_break > 0 and last_break >= last_dropped or size - last_dropped > 4
                then size - (ends_in_a_term and last_dropped < size - 1)::int
            else last_dropped + 1
        end as first_kept
    from gathered
),

worded as (
    select
        * exclude (size, words, ends_in_a_term, last_dropped, last_break, first_kept),
        concat_ws(
            ' ', privative, list_transform(list_sort(words)[first_kept:], lambda word: word[2])
        ) as label
    from cut
    where regexp_full_match(head, '\pL[\pL\pM''’-]+')
)

select
    worded.*,
    hash(letters_of(worded.label)) as letters,
    is_listed(worded.head, 'non_classes') and not worded.is_compound
    and not coalesce(terms.is_common and contains(terms.noun, ' '), false) as is_no_class,
    coalesce(terms.categories, heads.categories, []) as categories,
    concat_ws(
        '|',
        coalesce(terms.categories, heads.categories)[1],
        worded.determiner,
        cue(contains(terms.noun, ' '), 'a term'),
        cue(worded.is_plural, 'plural'),
        cue(worded.is_possessed, 'possessed'),
        cue(worded.is_superlative, 'superlative'),
        cue(is_listed(worded.head, 'empty_nouns'), 'empty'),
        cue(is_listed(worded.head, 'non_classes'), 'no class')
    ) as traits
from worded
left join nouns as terms on regexp_extract(lower(worded.label), '(\S+ )?\S+$') = terms.noun
left join nouns as heads on split_part(worded.head, '-', -1) = heads.noun;
