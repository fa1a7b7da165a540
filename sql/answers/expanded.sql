-- The members, then the close instances that are as likely to belong as a default pair is.
-- The weights are those that training/expansion.py prints. A short abbreviation could be anything.
with scored as (
    select
        instance,
        2.50 * probability
        + 0.68 * listed_members - 0.18 * listed_rivals + 0.64 * is_among_members
        + 0.31 * cluster_share + 1.53 * cosine
        + 2.88 * agreement - 0.48 * otherwise_classed
        + 1.22 * same_shape + 1.10 * same_ending - 0.22 * commonness
        + 0.40 * purity - 1.48 as log_odds
    from close_by
    where is_close
)

select
    *,
    'pattern' as found_by
from unexpanded
union all by name
(
    select
        instance,
        0::bigint as frequency,
        round(1 / (1 + exp(-log_odds)), 6) as score,
        'similarity' as found_by
    from scored
    where
        score >= default_probability()
        and not regexp_full_match(instance, '\p{Lu}{1,3}s?')
        and lookup_key(instance) not in (
            select lookup_key(known.name)
            from (
                select unnest($rejected::varchar[]) as name
                union all
                select unexpanded.instance as name from unexpanded
            ) as known
        )
    qualify
        row_number() over (partition by lookup_key(instance) order by score desc, instance asc) = 1
    order by score desc, instance asc
);
