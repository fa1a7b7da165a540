-- A cue's weight in one model, copied into the file so that it explains itself.
with refitted as (
    select unnest(weights, recursive := true) from pair_refit
    union all
    select unnest(weights, recursive := true) from fact_refit
)

select * from refitted
union all by name
select * from shipped_weights
anti join refitted using (model, place)
order by model, place, cue;
