-- A noun that a list of examples may belong to, with its cues: "ports of Spain such as Vigo".
-- As in Probase, counts from the sentences that have one reading help to settle the others.
with options as (
    select
        pattern,
        nearest_last,
        count(distinct label_last) as options
    from pairings
    where construction = 'examples'
    group by all
),

named as materialized (
    select
        pairings.pattern,
        pairings.nearest_last,
        pairings.label_first,
        pairings.label_last,
        pairings.instance_first,
        pairings.distance,
        pairings.list_size,
        pairings.list_first,
        pairings.list_governor,
        i.instance,
        i.is_name,
        i.sort,
        l.head,
        l.is_plural,
        sentence_of(pairings.nearest_last) as sentence_id,
        if(pairings.construction = 'examples', fit_of(i.sort, i.categories, l.categories), null)
            as fit,
        i.head = l.head as has_same_head,
        i.categories[1] = l.categories[1] as has_same_field
    from named_spans as i
    inner join (
        label_spans as l
        inner join pairings on l.first = pairings.label_first and l.last = pairings.label_last
    ) on i.first = pairings.instance_first and i.last = pairings.instance_last
),

plain as (
    select
        named.instance,
        named.sort,
        named.head,
        named.sentence_id,
        coalesce(options.options, 1) = 1 as is_settled
    from named
    left join options using (pattern, nearest_last)
    where coalesce(options.options, 1) = 1 or named.distance <= 1 and named.is_plural
),

stated as (
    select
        instance,
        head,
        min(sentence_id) as first_sentence,
        max(sentence_id) as last_sentence,
        min(sentence_id) filter (is_settled) as first_settled,
        max(sentence_id) filter (is_settled) as last_settled
    from plain
    group by instance, head
),

head_sorts as (
    select
        head,
        sort,
        count(distinct instance) as members
    from plain
    where is_settled
    group by head, sort
),

heads as (
    select
        head,
        sum(members) as members
    from head_sorts
    group by head
),

sorts as (
    select
        sort,
        (sum(members) + 1) / (sum(sum(members)) over () + 20) as share
    from head_sorts
    group by sort
),

members as (
    select
        named.*,
        options.options,
        stated.first_settled != sentence_id or stated.last_settled != sentence_id as is_settled,
        stated.first_sentence != sentence_id or stated.last_sentence != sentence_id as is_repeated,
        coalesce(heads.members, 0) as class_size,
        -- In thousandths, so that sums do not depend on the order of the rows.
        round(1000 * ln(
            (coalesce(head_sorts.members, 0) / coalesce(sorts.share, 0.05) + 10) / (class_size + 10)
        ))::int as affinity
    from named
    inner join options using (pattern, nearest_last)
    left join stated using (instance, head)
    left join head_sorts using (head, sort)
    left join heads using (head)
    left join sorts using (sort)
),

lists as (
    select
        pattern,
        nearest_last,
        label_last,
        any_value(label_first) as label_first,
        any_value(distance) + (ends_with(pattern, ', apart'))::int as distance,
        any_value(options) as options,
        any_value(class_size) as class_size,
        any_value(list_size) as list_size,
        min(list_first) as list_first,
        min(list_governor) as governor_of_list,
        arg_min(fit, instance_first) as fit,
        avg(is_name::int) as names,
        avg(coalesce(is_settled, false)::int) as settled,
        avg(coalesce(is_repeated, false)::int) as repeated,
        avg(has_same_head::int) as same_head,
        avg(has_same_field::int) as same_field,
        avg(affinity) / 1000 as affinity,
        bool_or(sort = 'named person') as has_person
    from members
    group by pattern, nearest_last, label_last
)

select
    pattern,
    nearest_last,
    label_last,
    list_first,
    concat_ws(
        '|',
        trigger_of(pattern),
        cue(distance = 0, pattern || ', nearest noun'),
        cue(
            list_first - nearest_last > len(string_split(pattern, ' ')) + 1,
            if(distance = 0, 'nearest noun, set off', 'earlier noun, set off')
        ),
        cue(options = 1, 'only noun'),
        case
            when governor_of_list = label_last then 'the parse hangs the list from it'
            when governor_of_list between label_first and nearest_last
                then 'the parse hangs the list from a later word'
            when governor_of_list = l.head_word then 'the parse hangs the list from its head'
        end || if(distance = 0, '', ', further back'),
        cue(governor_of_list = label_last, 'the parse agrees, for ' || trigger_of(pattern)),
        cue(names > 0.5, 'examples are names'),
        cue(names > 0.5, trigger_of(pattern) || ', names'),
        fit,
        cue(
            has_person and not list_contains(l.categories, 'person'), 'people under a noun for none'
        ),
        case
            when l.is_plural then 'plural'
            when trigger_of(pattern) != 'such as' then 'singular, not before "such as"'
            when l.determiner in ('a', 'an', 'any') then 'singular with "a"'
            when l.determiner is null then 'mass noun'
        end,
        cue(l.determiner = 'the', 'definite'),
        cue(l.is_quantified, 'with "many" or "other"'),
        cue(
            l.word_before = 'of' and is_listed(singular(l.second_before), 'quantity_nouns'),
            'after "a number of"'
        ),
        cue(
            l.word_before = 'of' and is_listed(singular(l.second_before), 'kind_nouns'),
            'after "kinds of"'
        ),
        cue(l.word_after = 'of' and is_listed(l.head, 'quantity_nouns'), 'is "number of"'),
        cue(l.word_after = 'of' and is_listed(l.head, 'kind_nouns'), 'is "kinds of"'),
        cue(l.is_no_class or is_listed(l.head, 'empty_nouns'), 'names no class'),
        cue(l.is_capitalised, 'capitalised'),
        cue(l.is_possessed, 'possessed'),
        'role: ' || l.role,
        case
            when l.word_before = 'beyond' then 'after "beyond"'
            when l.word_before in ('as', 'like', 'including') then 'itself an example'
            when l.word_before = 'of' then 'after "of"'
        end,
        case
            when distance = 0 then null
            when l.word_after = 'of' then 'before "of"'
            when l.tag_after in ('IN', 'TO') then 'before a preposition'
            when l.tag_after = 'CC' then 'before "and"'
            when l.tag_after in (',', ':', '-RRB-') then 'before a stop'
            when l.tag_after in ('WDT', 'WP', 'VBN', 'VBG') then 'before a clause of its own'
            when l.tag_after like 'VB%' then 'before a verb'
        end,
        at_least(distance, [1, 2, 3], '# or more phrases back'),
        at_least(nearest_last - label_last, [6, 12], '# or more words back'),
        at_least(list_size, [2, 3], 'a list of # or more'),
        at_least(class_size, [3, 30, 300], 'a class of # or more'),
        at_least(100 * settled, [1, 50], '#% settled elsewhere'),
        at_least(100 * repeated, [1, 50], '#% repeated elsewhere'),
        at_least(100 * same_head, [1], 'a member ends in the same noun'),
        at_least(100 * same_field, [50], 'most are in its field of meaning'),
        at_least(affinity, [0.4, 1.0], 'the sort of thing it has, by #'),
        at_least(-affinity, [0.4, 1.2], 'not the sort of thing it has, by #')
    ) as cues
from label_spans as l
inner join lists on l.first = lists.label_first and l.last = lists.label_last;
