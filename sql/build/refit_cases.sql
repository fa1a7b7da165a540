-- The judged rows of `cases`, and a sample of the others, in an order that their words decide.
with counted as materialized (
    select
        * replace (
            list_filter(topics, lambda cue: cue is not null) as topics,
            list_filter(traits, lambda cue: cue is not null) as traits
        )
    from cases
    where is_counted
),

sample as (
    select * from counted
    where is_right is null
    order by lot
    limit 20000
)

select * from counted
where is_right is not null
union all
select * from sample
order by lot;
