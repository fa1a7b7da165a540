-- One row for each thing that bears on a pair: the verdict, the cues, J and K, the sentences.
with pairs as (
    select * from scored_pairs
    where
        instance in (select unnest($names::varchar[]))
        and label in (select unnest($labels::varchar[]))
),

written_pairs as (
    select
        instance,
        label
    from isa_pairs
    where list_contains($names::varchar[], instance) and list_contains($written::varchar[], label)
),

kept as (
    select * from chosen
    where
        instance in (select unnest($names::varchar[]))
        and label in (select unnest($labels::varchar[]))
),

verdicts as (
    select
        instance,
        label,
        'verdict' as kind,
        probability as value,
        format(
            '{} the answer{}; frequency {}',
            if((instance, label) in (select (instance, label) from kept), 'in', 'not in'),
            if(is_judged, ', by your judgement', ''),
            frequency
        ) as detail
    from pairs
),

cues as (
    select
        *,
        row_number() over (partition by instance, label order by abs(weight) desc, cue asc) as rank
    from pair_cues
    where
        instance in (select unnest($names::varchar[]))
        and label in (select unnest($labels::varchar[]))
),

shown_cues as (
    select
        instance,
        label,
        if(sum(weight) > 0, 'raises', 'lowers') as kind,
        round(sum(weight), 4) as value,
        cues_named(list(cue)) as detail
    from cues
    group by instance, label, line_of_cue(rank, weight)
),

alike as (  -- noqa: ST03
    select * from isa_pairs
    where label in (select unnest($written::varchar[]))
),

constraints as (
    select
        instance,
        label,
        'J and K' as kind,
        coalesce(
            printf(
                '%s J: S_L = %d of %d, against J = %g; %s K: C_L = %d, against %s',
                if(passes_j(s_l, cluster_size, $shown_j::double), 'passes', 'fails'),
                s_l, cluster_size, $shown_j::double,
                if(passes_k(c_l, $shown_k::bigint), 'passes', 'fails'),
                c_l, coalesce('K = ' || $shown_k::bigint, 'no limit')
            ),
            'fails: the instance is unclustered'
        ) as detail
    from written_pairs
    left join constraints_among('alike') using (instance, label)
),

stated as materialized (
    select * from class_extractions($labels)
    where instance in (select unnest($names::varchar[]))
),

quotations as (
    select
        own.instance,
        own.label,
        'sentence' as kind,
        min(own.pattern) as pattern,
        sentences.text as detail,
        sentences.document_id,
        sentences.source,
        if(bool_and(own.guess is not null), min(own.guess), null) as guess
    from sentences
    inner join stated as own using (sentence_id)
    group by all
)

select
    instance,
    label,
    kind,
    value,
    detail,
    pattern,
    document_id,
    source,
    guess
from (
    select * from verdicts
    union all by name
    select * from shown_cues
    union all by name
    select * from constraints
    union all by name
    select * from quotations
)
order by
    list_position(['verdict', 'J and K', 'sentence', 'raises', 'lowers'], kind) asc,
    abs(value) desc, instance asc, label asc, source asc, document_id asc, detail asc;
