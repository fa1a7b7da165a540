-- KnowItNow's Figure 7: how many of the list's answers a random share of the documents yields,
-- and a line through the last three points, by the log of the share, for larger corpora.
with sightings as (
    select
        '' as subject,
        instance as object,
        document_number
    from class_extractions($names)
    union all
    select
        subject,
        object,
        document_number
    from relation_extractions
    where list_contains($names::varchar[], relation)
),

answers as (
    select min(('0x' || documents.digest[:8])::ubigint / power(2, 32)) as first_share
    from sightings
    inner join curves using (subject, object)
    inner join documents using (document_number)
    where curves.answer is not null
    group by curves.answer
),

measured as (
    select
        shares.share,
        count(answers.first_share) as found
    from unnest([0.03125, 0.0625, 0.125, 0.25, 0.5, 1]::double[]) as shares (share)
    left join answers on shares.share > answers.first_share
    group by shares.share
),

trend as (
    select
        max(found) as reached,
        regr_slope(found, ln(share)) as slope,
        (select count(distinct reference.answer) from reference) as listed
    from measured
    where share >= 0.25
),

points as (
    select
        *,
        false as is_projected
    from measured
    union all
    select
        shares.share,
        least(trend.listed, round(trend.reached + trend.slope * ln(shares.share)))::bigint as found,
        true as is_projected
    from unnest([2, 4, 10]) as shares (share)
    cross join trend
)

select
    points.share as corpus_share,
    points.found,
    points.found / trend.listed as recall,
    points.is_projected
from points
cross join trend
order by points.share;
