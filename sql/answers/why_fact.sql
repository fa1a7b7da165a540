-- One row for each thing that bears on a fact. Its two names may be given in either order.
with asked as (
    select * from scored_facts
    where
        relation in (select unnest($relations::varchar[]))
        and (
            list_contains($subjects::varchar[], subject)
            and list_contains($objects::varchar[], object)
            or list_contains($objects::varchar[], subject)
            and list_contains($subjects::varchar[], object)
        )
),

facts as (
    select * from fact_scores
    semi join asked using (relation, subject, object)
),

cues as (
    select
        listed.* exclude (model, amount, place),
        weights.cue,
        (weights.weight * listed.amount * 0.1)::double as weight
    from (select
        relation,
        subject,
        object,
        model,
        unnest(amounts) as amount,
        generate_subscripts(amounts, 1) as place
    from facts) as listed
    inner join weights on listed.model = weights.model and listed.place = weights.place
    where weights.weight * listed.amount != 0
    union all
    select
        listed.*,
        weights.weight
    from (
        select
            relation,
            subject,
            object,
            unnest(offsets) as cue
        from refitted_facts
        semi join asked using (relation, subject, object)
    ) as listed
    inner join weights using (cue)
    where weights.model = 'fact'
),

ranked_cues as (
    select
        *,
        row_number() over (
            partition by relation, subject, object order by abs(weight) desc, cue asc
        ) as rank
    from cues
),

reasons as (
    select
        subject,
        object,
        'verdict' as kind,
        probability as value,
        format(
            '{} the answer{}; frequency {}',
            if(probability >= coalesce($least::double, default_fact_probability()), 'in', 'not in'),
            if(is_judged, ', by your judgement', ''),
            frequency
        ) as detail
    from asked
    union all by name
    select
        subject,
        object,
        if(sum(weight) > 0, 'raises', 'lowers') as kind,
        round(sum(weight), 4) as value,
        cues_named(list(cue)) as detail
    from ranked_cues
    group by relation, subject, object, line_of_cue(rank, weight)
    union all by name
    select
        subject,
        object,
        'sentence' as kind,
        sentence as detail,
        min(pattern) as pattern,
        document_id,
        source,
        if(bool_and(guess is not null), min(guess), null) as guess
    from relation_evidence
    semi join facts using (relation, subject, object)
    -- The join implies these, but DuckDB would make it after it has unpacked the sentences.
    where
        list_contains($relations::varchar[], relation)
        and list_contains($subjects::varchar[] || $objects::varchar[], subject)
        and list_contains($subjects::varchar[] || $objects::varchar[], object)
    group by all
)

select * from reasons
order by
    list_position(['verdict', 'sentence', 'raises', 'lowers'], kind) asc,
    abs(value) desc, subject asc, object asc, source asc, document_id asc, detail asc;
