-- Joined on pairs, not on each column. DuckDB 2.0 drops a LIMIT above an outer join if a filter
-- on one of the join's columns proves the other side empty.
create or replace view scored_pairs as
with judged as materialized (select * from pairs_judged())

select
    pair_scores.instance,
    pair_scores.label,
    coalesce(judged.is_right::int::double, pair_scores.probability) as probability,
    pair_scores.frequency,
    judged.is_right is not null as is_judged
from pair_scores
left join judged on (pair_scores.instance, pair_scores.label) = (judged.instance, judged.label)
union all
-- A right pair that nothing else gives counts once, as an imported one does.
select
    instance,
    label,
    1 as probability,
    1 as frequency,
    true as is_judged
from judged
anti join pair_scores using (instance, label)
where is_right;

comment on view scored_pairs is
'A pair and its chance of being right: 1 or 0 if judged. A French writer is a writer too.';

create or replace macro default_probability() as 0.85;

comment on function default_probability is 'The least probability of a pair in the default answer.';

create or replace view class_instances as
select
    label,
    instance,
    probability,
    frequency
from scored_pairs
where probability >= default_probability();

comment on view class_instances is 'A pair good enough to use: the default answer.';

create or replace view classes as
select
    label,
    count(*) as size
from class_instances
group by label;

comment on view classes is 'A class of the default answer.';

create or replace view pair_cues as
select
    listed.instance,
    listed.label,
    weights.cue,
    (weights.weight * listed.amount * 0.1)::double as weight
from (select
    instance,
    label,
    unnest(amounts) as amount,
    generate_subscripts(amounts, 1) as place
from pair_scores) as listed
inner join weights on weights.model = 'pair' and listed.place = weights.place
where weights.weight * listed.amount != 0
union all
select
    listed.instance,
    listed.label,
    cue,
    weights.weight::double as weight
from (select
    instance,
    label,
    unnest(offsets) as cue
from refitted_pairs) as listed
inner join weights using (cue)
where weights.model = 'pair';

comment on view pair_cues is
'Something that raises or lowers a pair''s probability. A pair''s weights add up to its log odds.';
