-- The weights as lists that a cue's code leads into, so that scoring needs no join.
set variable thousandths = (
    with models as (select distinct model from weights),

    cues as (select distinct cue from weights),

    lists as (
        select
            models.model,
            list(coalesce(1000 * weights.weight, 0)::int order by cues.cue) as weights
        from models
        cross join cues
        left join weights using (model, cue)
        group by models.model
    )

    select map(list(model), list(weights)) from lists
);

create or replace temporary type known_cue as enum ( -- noqa: PRS
    select distinct cue from weights
    order by cue
);
