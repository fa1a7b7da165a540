-- The newest document decides. Among undated ones, most do.
create or replace macro is_former_by(is_former, day) as coalesce(
    arg_max(is_former, (day, is_former)) filter (day is not null),
    avg(is_former::int) > 0.5,
    false
);

comment on function is_former_by is
'Internal: an aggregate. Whether a fact is over, by the wording and the dates of its evidence.';

-- The named table has relation, subject, object, frequency, probability, first_year, last_year,
-- is_former, is_past (it is only said in the past tense) and is_office (it is "the" capital, not
-- "a" member).
-- A holder is credible if it is likely, not over, and said often enough beside its best-attested
-- rival: once beside 4, twice beside 16, five times beside 100. So one slip unseats nobody.
-- To make a rival outdated by a later year alone, it must be surer than the default asks.
create or replace macro with_fact_scores(candidate_facts) as table
    with weighed as (
        select
            *,
            max(frequency) over (partition by relation, subject) as highest,
            -- In the year of a handover, the one who began later is the later.
            10000 * last_year + coalesce(first_year, last_year) as recency,
            is_past or coalesce(is_former, false) as is_over,
            is_office and not is_over and probability >= default_fact_probability()
            and 4 * frequency * frequency >= highest as is_credible
        from query_table(candidate_facts)
    ),

    dated as (
        select
            *,
            is_over or coalesce(
                is_office
                and recency
                < max(recency) filter (is_credible and probability >= 0.9)
                    over (partition by relation, subject),
                false
            ) as is_outdated
        from weighed
    ),

    placed as (
        select
            *,
            is_credible and not is_outdated and 1 = rank() over (
                partition by relation, subject
                order by is_outdated asc, probability * frequency desc
            ) as is_present
        from dated
    )

    select
        * exclude (highest, recency, is_over, is_credible, is_outdated, is_present),
        smoothed(frequency, highest) as smoothed_frequency,
        combined_score(
            probability,
            smoothed(case when is_present then highest else frequency end, highest),
            is_outdated
        ) as fact_score
    from placed;

comment on macro table with_fact_scores is -- noqa: PRS
'Internal: facts with the score that ranks them, by which a subject''s present holder comes first.';
