-- The rows of `cases` under the weights of `refit`. A judged row gets no probability: it keeps the
-- shipped one, so that the precision of the verdicts is not that of a fit to themselves.
with refitted as materialized (select unnest(weights, recursive := true) from refit),

models as (
    select
        model,
        list(weight::double order by place) as weights
    from refitted
    where place is not null
    group by model
),

earned as (
    select
        listed.lot,
        list(cue order by cue) as offsets,
        sum(refitted.weight::decimal(8, 3)) as total
    from (select
        lot,
        unnest(topics || traits) as cue
    from cases) as listed
    inner join refitted using (cue)
    where refitted.place is null
    group by listed.lot
)

select
    columns(lambda name: name in ('instance', 'label', 'relation', 'subject', 'object')),
    offsets,
    if(
        is_right is null,
        chance(list_dot_product(amounts::double[], weights) / 10 + coalesce(total, 0)),
        null
    ) as probability
from cases
inner join models using (model)
left join earned using (lot)
order by all;
