-- A fact as a refit sees it, with the columns of pair_cases. Twins look alike, and count once.
-- Streamed, as only a refit reads it.
with said as (
    select
        relation as own_relation,
        subject as own_subject,
        object as own_object,
        arg_max(pattern, (score, pattern)) as pattern,
        bool_or(is_own) as is_own
    from relation_extractions
    group by all
),

verbs as (
    select
        relation as own_relation,
        min(twin) as verb
    from twin_relations
    where not is_verb
    group by relation
)

select
    relation,
    subject,
    object,
    model,
    amounts,
    probability,
    default_fact_probability()::double as threshold,
    is_right,
    is_twin is not true as is_counted,
    md5(concat_ws(chr(31), relation, subject, object)) as lot,
    [
        trait('the relation', coalesce(verb, own_relation)),
        trait('the name', own_subject),
        trait('the name', nullif(own_object, own_subject))
    ] as topics,
    [
        if(is_own, null, 'your verdicts on all facts'),
        trait('the pattern', pattern),
        'your verdicts where the subject is ' || shape_of(own_subject),
        'your verdicts where the object is ' || shape_of(own_object)
    ] as traits
from shipped_facts
left join fact_verdicts using (relation, subject, object)
left join said using (own_relation, own_subject, own_object)
left join verbs using (own_relation);
