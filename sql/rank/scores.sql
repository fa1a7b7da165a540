-- A pair's log odds are the sum of the weights of its cues: those of its best reading, and
-- those of what the whole corpus says about its instance and label.
create or replace temporary table head_cues as
with heads as (
    select
        head,
        count(*) as members,
        count_if(sentences > 1) as repeated,
        sum(best_score) as total_score
    from head_pairs
    group by head
),

sorts as (
    select
        sort,
        count(*) / sum(count(*)) over () as share
    from head_pairs
    group by sort
),

sizes as (
    select
        cluster_id,
        instance,
        count(*) over (partition by cluster_id) as cluster_size
    from clusters
),

counted as (
    select
        head_pairs.*,
        heads.members,
        instances.occurrences,
        likeness.likeness,
        sizes.cluster_id,
        sizes.cluster_size,
        starts_with(head_pairs.sort, 'named') as is_name,
        count(sizes.cluster_id) over (partition by head_pairs.head, sizes.cluster_id) as s_l,
        count(distinct sizes.cluster_id) over (partition by head_pairs.head) as c_l,
        count(sizes.cluster_id) over (partition by head_pairs.head) as clustered,
        max(head_pairs.sentences) over (partition by head_pairs.instance) as most_sentences,
        count(*) over (partition by head_pairs.instance) as other_heads,
        -- Each of these leaves the pair itself out, and starts from no opinion.
        ln(
            ((count(*) over (partition by head_pairs.head, head_pairs.sort) - 1) / sorts.share + 10)
            / (heads.members - 1 + 10)
        ) as affinity,
        (heads.repeated - (head_pairs.sentences > 1)::int + 1) / (heads.members + 10) as repeated,
        (heads.total_score - head_pairs.best_score + 5)::double / (heads.members - 1 + 5) as mean_score
    from head_pairs
    inner join heads on head_pairs.head = heads.head
    inner join sorts on head_pairs.sort = sorts.sort
    left join instances on head_pairs.instance = instances.instance
    left join likeness on head_pairs.instance = likeness.instance and head_pairs.head = likeness.head
    left join sizes on head_pairs.instance = sizes.instance
)

select
    instance,
    head,
    is_name,
    present([
        if(has_both_sides, 'label stands on both sides', null),
        if(is_listed(head, 'non_classes'), 'label ends in a noun that is no class', null),
        if(is_listed(head, 'empty_nouns'), 'label ends in an empty noun', null),
        if(cluster_id is null, 'unclustered', null),
        if(regexp_matches(instance, ' (and|&) ') and occurrences = 1, 'name holds "and", and occurs once', null),
        if(sort = 'named person' and not contains(instance, ' '), 'one word of a person''s name, in ' || least(documents, 2) || ' or more documents', null),
        if(s_l = 1 and clustered >= 20, 'no other member of its cluster has the label (S_L = 1)', null),
        if(clustered >= 20 and c_l > 0.6 * clustered, 'label is spread over many clusters (C_L)', null),
        if(clustered >= 20 and c_l < 0.3 * clustered, 'label keeps to few clusters (C_L)', null),
        if(sentences = 1 and other_heads >= 10, 'one of 10 or more labels, said once', null)
    ])
    || at_least(sentences, [2, 3, 5, 10, 20, 50, 100], 'in # or more sentences')
    || at_least(clear_sentences, [2, 4], 'in # or more clear sentences')
    || at_least(documents, [2, 4], 'in # or more documents')
    || at_least(patterns, [2, 3], 'by # or more patterns')
    || at_least(most_sentences / sentences, [1.5, 3, 8, 20], 'another label is # or more times as frequent')
    || at_least(if(is_name, occurrences / sentences, 0), [2, 5, 30, 300], 'name occurs # or more times as often without the label')
    || at_least(if(is_name, 0, occurrences / sentences), [2, 5, 30, 300], 'common noun occurs # or more times as often without the label')
    || at_least(s_l, [2, 4, 10], '# or more of its cluster have the label (S_L)')
    || at_least(coalesce(100 * (s_l - 1) / cluster_size, 0), [3, 15], '#% of its cluster have the label (S_L)')
    || at_least(members, [3, 20, 200], 'label''s noun has # or more instances')
    || at_least(affinity, [0.4, 1.0, 1.8], 'the sort of thing that the class has, by #')
    || at_least(-affinity, [0.4, 1.2, 2.2], 'not the sort of thing that the class has, by #')
    || at_least(100 * repeated, [12, 20], '#% of the class are said twice')
    || at_least(mean_score, [1.3, 2.0], 'the class''s readings are clear, by #')
    || at_least(-mean_score, [-0.6, 0], 'the class''s readings are unclear, by #')
    || at_least(coalesce(likeness, 0), [0.4, 0.55, 0.7], 'used like the other members, by #')
    || at_least(coalesce(1 - likeness, 0), [0.75, 0.9], 'used unlike the other members, by #') as cues
from counted;

create or replace temporary table cued_pairs as
with mates as (
    -- A list is likelier under the right label if its other members are so elsewhere.
    select
        class_readings.*,
        sum((head_pairs.sentences > 1)::int) over one_list - (head_pairs.sentences > 1)::int > 0
            and class_readings.sentence_id is not null as has_known_mate
    from class_readings
    inner join head_pairs using (instance, head)
    window one_list as (partition by class_readings.sentence_id, class_readings.label_word, class_readings.label)
),

pairs as (
    select
        instance,
        label,
        head,
        count(distinct text_hash) + coalesce(sum(imported_frequency), 0) as frequency,
        arg_max(cues, (coalesce(score, 100), cues)) as cues,
        max(score) as best_score,
        bool_or(is_own) as is_own,
        bool_or(has_known_mate) as has_known_mate,
        count(*) over (partition by label) as members,
        bool_or(bool_or(is_own)) over (partition by label) as is_ever_own
    from mates
    group by instance, label, head
),

shapes as (
    select
        label,
        case
            when not contains(label, ' ') then null
            when is_listed(split_part(label, ' ', 1), 'privatives') then 'a privative'
            when nouns.noun is not null then 'a dictionary term'
            when adjectives.adjective is null then if(is_capitalised(label), 'a name', 'a noun')
            else if(is_capitalised(label), 'a proper adjective', 'an adjective')
        end as modifier,
        len(string_split(label, ' ')) as words
    from labels
    left join nouns on lower(labels.label) = nouns.noun
    left join adjectives on lower(split_part(labels.label, ' ', 1)) = adjectives.adjective
)

select
    pairs.instance,
    pairs.label,
    pairs.frequency,
    -- What several sentences say no longer hangs on how one of them was read.
    if(pairs.frequency < 3 or pairs.cues[1] in ('imported', 'your own pattern'), pairs.cues, []) || head_cues.cues || present([
        'any pair',
        if(shapes.words = 1 and is_listed(pairs.label, 'empty_nouns'), 'label is empty without a modifier', null),
        if(pairs.frequency >= 3, 'often said of a ' || if(head_cues.is_name, 'name', 'common noun'), null),
        if(pairs.frequency >= 3 and is_listed(pairs.head, 'vague_nouns'), 'often said, of a vague noun', null),
        if(shapes.words = 1 and is_listed(pairs.label, 'vague_nouns'), 'the vague noun stands alone', null),
        'label starts with ' || shapes.modifier,
        if(pairs.is_own, null, if(shapes.words = 1, 'rolled up to the noun', 'rolled up')),
        if(pairs.is_ever_own or shapes.words = 1, null, 'label is only ever rolled up to'),
        if(pairs.has_known_mate, 'listed with a known member', null),
        if(shapes.words > 1 and pairs.members <= 2, 'few others have the label, which starts with ' || shapes.modifier, null),
        if(shapes.words > 1 and pairs.frequency > 1, 'the whole label is said twice', null)
    ])
    || at_least(if(pairs.frequency >= 3, pairs.best_score, -9), [0.5, 1.5, 2.5], 'often said, once clearly by #')
    || at_least(shapes.words, [3, 4], 'label has # or more words')
    || at_least(if(shapes.words > 1, pairs.members, 0), [10, 100], 'the whole label has # or more instances') as cues
from pairs
inner join head_cues using (instance, head)
inner join shapes using (label);

delete from pair_scores;

insert into pair_scores by name
with numbered as (
    select
        *,
        row_number() over () as pair_id
    from cued_pairs
),

odds as (
    select
        listed.pair_id,
        coalesce(sum(weights.weight), 0)::double as log_odds
    from (select pair_id, unnest(cues) as cue from numbered) as listed
    left join weights on weights.model = 'pair' and listed.cue = weights.cue
    group by all
)

select
    numbered.* exclude (pair_id),
    round(1 / (1 + exp(-odds.log_odds)), 4) as probability
from numbered
inner join odds using (pair_id)
order by numbered.label, numbered.instance;
