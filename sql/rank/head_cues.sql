-- An instance under a head noun, with the cues of what the whole corpus says about that.
with heads as (
    select
        head,
        count(*) as members,
        count_if(sentences > 1)::int as repeated,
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

members as materialized (
    select
        head_pairs.*,
        sizes.cluster_id,
        sizes.cluster_size
    from head_pairs
    left join sizes on head_pairs.instance = sizes.instance
),

supports as (
    select
        head,
        cluster_id,
        count(*) as s_l
    from members
    where cluster_id is not null
    group by all
),

spreads as (
    select
        head,
        count(*) as c_l,
        sum(s_l)::int as clustered
    from supports
    group by head
),

head_sorts as (
    select
        head,
        sort,
        count(*) as members
    from head_pairs
    group by all
),

rivals as (
    select
        instance,
        max(sentences) as most_sentences,
        count(*) as other_heads
    from head_pairs
    group by instance
),

-- Among presidents, "Roosevelt" is one of those who have a full name there.
surnames as (
    select distinct
        head,
        last_word(instance) as instance
    from head_pairs
    where sort = 'named person' and contains(instance, ' ') and sentences > 1
),

counted as (
    select
        members.*,
        surnames.head is not null and members.sort = 'named person' as is_surname,
        heads.members,
        instances.occurrences,
        likeness.likeness,
        rivals.most_sentences,
        rivals.other_heads,
        starts_with(members.sort, 'named') as is_name,
        coalesce(supports.s_l, 0) as s_l,
        coalesce(spreads.c_l, 0) as c_l,
        coalesce(spreads.clustered, 0) as clustered,
        -- Each of these leaves the pair itself out, and starts from no opinion.
        ln(((head_sorts.members - 1) / sorts.share + 10) / (heads.members - 1 + 10)) as affinity,
        (heads.repeated - (members.sentences > 1)::int + 1) / (heads.members + 10) as repeated,
        (heads.total_score - members.best_score + 5)::double / (heads.members - 1 + 5) as mean_score
    from members
    inner join heads using (head)
    inner join sorts using (sort)
    inner join head_sorts using (head, sort)
    inner join rivals using (instance)
    left join instances using (instance)
    left join likeness using (instance, head)
    left join supports using (head, cluster_id)
    left join spreads using (head)
    left join surnames using (instance, head)
)

select
    instance,
    head,
    is_name,
    sentences,
    concat_ws(
        '|',
        cue(has_both_sides, 'label stands on both sides'),
        cue(is_listed(head, 'non_classes'), 'label ends in a noun that is no class'),
        cue(is_listed(head, 'empty_nouns'), 'label ends in an empty noun'),
        cue(cluster_id is null, 'unclustered'),
        cue(
            regexp_matches(instance, ' (and|&) ') and occurrences = 1,
            'name holds "and", and occurs once'
        ),
        cue(
            sort = 'named person' and not contains(instance, ' '),
            'one word of a person''s name, in ' || least(documents, 2) || ' or more documents'
        ),
        cue(is_surname, 'the surname of another member'),
        cue(s_l = 1 and clustered >= 20, 'no other member of its cluster has the label (S_L = 1)'),
        cue(clustered >= 20 and c_l > 0.6 * clustered, 'label is spread over many clusters (C_L)'),
        cue(clustered >= 20 and c_l < 0.3 * clustered, 'label keeps to few clusters (C_L)'),
        cue(sentences = 1 and other_heads >= 10, 'one of 10 or more labels, said once'),
        at_least(sentences, [2, 3, 5, 10, 20, 50, 100], 'in # or more sentences'),
        at_least(clear_sentences, [2, 4], 'in # or more clear sentences'),
        at_least(documents, [2, 4], 'in # or more documents'),
        at_least(patterns, [2, 3], 'by # or more patterns'),
        at_least(
            most_sentences / sentences,
            [1.5, 3, 8, 20],
            'another label is # or more times as frequent'
        ),
        at_least(
            if(is_name, occurrences / sentences, 0),
            [2, 5, 30, 300],
            'name occurs # or more times as often without the label'
        ),
        at_least(
            if(is_name, 0, occurrences / sentences),
            [2, 5, 30, 300],
            'common noun occurs # or more times as often without the label'
        ),
        at_least(s_l, [2, 4, 10], '# or more of its cluster have the label (S_L)'),
        at_least(
            coalesce(100 * (s_l - 1) / cluster_size, 0),
            [3, 15],
            '#% of its cluster have the label (S_L)'
        ),
        at_least(members, [3, 20, 200], 'label''s noun has # or more instances'),
        at_least(affinity, [0.4, 1.0, 1.8], 'the sort of thing that the class has, by #'),
        at_least(-affinity, [0.4, 1.2, 2.2], 'not the sort of thing that the class has, by #'),
        at_least(100 * repeated, [12, 20], '#% of the class are said twice'),
        at_least(mean_score, [1.3, 2.0], 'the class''s readings are clear, by #'),
        at_least(-mean_score, [-0.6, 0], 'the class''s readings are unclear, by #'),
        at_least(coalesce(likeness, 0), [0.4, 0.55, 0.7], 'used like the other members, by #'),
        at_least(coalesce(1 - likeness, 0), [0.75, 0.9], 'used unlike the other members, by #')
    ) as cues
from counted;
