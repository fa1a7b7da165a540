-- The pairs that the cluster filter keeps, in some classes or in all. A verdict overrides it, as it
-- does the score. The macro is shown only the labels that count towards those classes.
with refinements as materialized (
    select * from main.refinements
    where $labels::varchar[] is null or class_label in (select unnest($labels::varchar[]))
),

own_pairs as (  -- noqa: ST03
    select * from isa_pairs
    semi join refinements using (label)
),

pair_constraints as (select * from constraints_among('own_pairs'))  -- noqa: ST03

select scored_pairs.*
from scored_pairs
left join jk_classes($j::double, $k::bigint) as kept using (instance, label)
where
    ($labels::varchar[] is null or label in (select unnest($labels::varchar[])))
    and if(is_judged, probability = 1, kept.label is not null);
