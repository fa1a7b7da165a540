-- A pair with all its cues: of its best reading, and of what the whole corpus says about it.
-- Streamed, since the cues are long.
with marked as materialized (
    select
        class_readings.*,
        (head_pairs.sentences > 1)::int as is_known
    from class_readings
    inner join head_pairs using (instance, head)
),

-- A list is likelier under the right label if its other members are so elsewhere.
lists as (
    select
        sentence_id,
        label_word,
        label,
        sum(is_known) as known
    from marked
    where is_known = 1
    group by all
),

pairs as materialized (
    select
        instance,
        label,
        head,
        count(distinct text_hash) + coalesce(sum(imported_frequency), 0)::bigint as frequency,
        arg_max_null(reading, (coalesce(score, 100), cues_hash)) as reading,
        max(score) as best_score,
        bool_or(is_own) as is_own,
        coalesce(bool_or(lists.known > marked.is_known), false) as has_known_mate
    from marked
    left join lists using (sentence_id, label_word, label)
    group by instance, label, head
),

sizes as (
    select
        label,
        count(*) as members,
        bool_or(is_own) as is_ever_own
    from pairs
    group by label
),

shapes as (
    select
        sizes.*,
        case
            when not contains(label, ' ') then null
            when is_listed(split_part(label, ' ', 1), 'privatives') then 'a privative'
            when nouns.noun is not null then 'a dictionary term'
            when adjectives.adjective is null then if(is_capitalised(label), 'a name', 'a noun')
            else if(is_capitalised(label), 'a proper adjective', 'an adjective')
        end as modifier,
        len(string_split(label, ' ')) as words
    from sizes
    left join nouns on lower(sizes.label) = nouns.noun
    left join adjectives on lower(split_part(sizes.label, ' ', 1)) = adjectives.adjective
),

best as (
    select
        rowid as reading,
        cues
    from extractions
)

select
    pairs.instance,
    pairs.label,
    pairs.frequency,
    concat_ws(
        '|',
        -- What several sentences say no longer hangs on how one of them was read.
        case
            when pairs.reading is null then 'imported'
            when pairs.frequency < 3 or starts_with(best.cues, 'your own pattern') then best.cues
        end,
        head_cues.cues,
        'any pair',
        cue(
            shapes.words = 1 and is_listed(pairs.label, 'empty_nouns'),
            'label is empty without a modifier'
        ),
        cue(
            pairs.frequency >= 3, 'often said of a ' || if(head_cues.is_name, 'name', 'common noun')
        ),
        cue(
            pairs.frequency >= 3 and is_listed(pairs.head, 'vague_nouns'),
            'often said, of a vague noun'
        ),
        cue(
            shapes.words = 1 and is_listed(pairs.label, 'vague_nouns'),
            'the vague noun stands alone'
        ),
        'label starts with ' || shapes.modifier,
        cue(not pairs.is_own, if(shapes.words = 1, 'rolled up to the noun', 'rolled up')),
        cue(not (shapes.is_ever_own or shapes.words = 1), 'label is only ever rolled up to'),
        cue(pairs.has_known_mate, 'listed with a known member'),
        cue(
            shapes.words > 1 and shapes.members <= 2,
            'few others have the label, which starts with ' || shapes.modifier
        ),
        cue(shapes.words > 1 and pairs.frequency > 1, 'the whole label is said twice'),
        at_least(
            if(pairs.frequency >= 3, pairs.best_score, -9),
            [0.5, 1.5, 2.5],
            'often said, once clearly by #'
        ),
        -- That France is a country says nothing for its being a Scandinavian one.
        at_least(
            if(shapes.words > 1 and pairs.frequency < 3, head_cues.sentences / pairs.frequency, 0),
            [3, 10, 30],
            'the noun is said # times as often as the whole label'
        ),
        cue(
            pairs.frequency < 3 and head_cues.sentences >= 3 * pairs.frequency,
            'the noun is mostly said without ' || shapes.modifier
            || if(contains(best.cues, 'in a list of 4'), ', and this is a long list', '')
        ),
        at_least(shapes.words, [3, 4], 'label has # or more words'),
        at_least(
            if(shapes.words > 1, shapes.members, 0),
            [10, 100],
            'the whole label has # or more instances'
        )
    ) as cues,
    'the noun is "' || pairs.head || '"' as word_cue  -- only the commoner words have a weight
from pairs
inner join head_cues using (instance, head)
inner join shapes using (label)
left join best using (reading);
