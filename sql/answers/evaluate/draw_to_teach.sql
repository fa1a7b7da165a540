-- The open rows of `pool` whose verdicts would teach most, by a weighted draw (Efraimidis and
-- Spirakis, 2006). A row weighs more near the threshold, in a large class or relation, and with
-- frequent names. The nth row of a class, a relation or a name then waits n squared times as long.
with names as materialized (
    select
        instance,
        occurrences
    from instances
    where instance in (select unnest([pool.first_name, pool.second_name]) from pool)
),

measured as (
    select
        pool.*,
        coalesce($threshold::double, pool.threshold) as aim,
        -- In log odds, which are kept finite.
        ln((probability + 0.01) / (1.01 - probability)) - ln((aim + 0.01) / (1.01 - aim))
            as distance,
        -2 * distance * distance + ln(ln(2 + coalesce(sizes.size, 0)))
        + ln(least(coalesce(firsts.occurrences, 1), coalesce(seconds.occurrences, 1)) + 1) / 2
            as log_weight,
        ln(-ln((('0x' || lot[:8])::bigint + 0.5) / power(2, 32))) - log_weight as wait
    from pool
    left join sizes using (topic)
    left join names as firsts on pool.first_name = firsts.instance
    left join names as seconds on pool.second_name = seconds.instance
    where pool.is_open
),

-- Far more than will be drawn, and far fewer than a large file has.
soonest as (
    select * from measured
    order by wait, lot
    limit 200 * $size
)

select * from soonest
order by
    wait + 2 * ln(
        row_number() over (partition by topic order by wait, lot)
        * greatest(
            row_number() over (partition by first_name order by wait, lot),
            row_number() over (partition by second_name order by wait, lot)
        )
    ),
    lot
limit $size;
