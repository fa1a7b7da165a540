-- A pair as a refit sees it. A user may pick what to judge by its topics, but not by its traits.
-- One that the user imported has neither, so that no offset takes it out of the answer.
-- The user's own patterns are spared what was learned of all pairs, whose cues they lack.
-- Streamed, as only a refit reads it.
with said as (
    select
        extractions.instance,
        refinements.class_label as label,
        arg_max(extractions.pattern, (extractions.score, extractions.pattern)) as pattern,
        bool_or(extractions.is_own) as is_own
    from extractions
    inner join refinements using (label)
    group by all
),

imported as (
    select distinct
        imported_pairs.instance,
        refinements.class_label as label
    from imported_pairs
    inner join refinements using (label)
)

select
    instance,
    label,
    'pair' as model,
    amounts,
    probability,
    default_probability()::double as threshold,
    is_right,
    imported.label is null as is_counted,
    md5(concat_ws(chr(31), instance, label)) as lot,
    if(is_counted, [
        trait('the label', label),
        trait('labels with the noun', head_noun(label)),
        trait('the name', instance)
    ], []) as topics,
    if(is_counted, [
        if(is_own, null, 'your verdicts on all pairs'),
        trait('the pattern', pattern),
        'your verdicts where the instance is ' || shape_of(instance),
        'your verdicts where the label is ' || shape_of(label)
    ], []) as traits
from shipped_pairs
left join pair_verdicts using (instance, label)
left join said using (instance, label)
left join imported using (instance, label);
