-- Each discriminator's PMI for the rows of `assessed`, then for some rows of other classes.
-- hits(I) is padded, or a name seen only once would get the highest PMI of all.
with strangers as (
    (
        select distinct
            '' as subject,
            instance as object
        from pair_scores
        where $kind = 'instance' and frequency >= 3 and probability >= default_probability()
        union
        select
            subject,
            object
        from fact_scores
        where $kind = 'fact' and frequency >= 3
    )
    except
    select
        subject,
        object
    from assessed
),

rated as (
    select
        subject,
        object,
        assessed.row
    from assessed
    union all
    (select
        *,
        null
    from strangers
    order by md5(subject || object) limit 500)
),

counted as (
    select
        discriminator,
        regexp_replace(written(subject), '^[Tt]he ', '') as subject,
        regexp_replace(written(object), '^[Tt]he ', '') as object,
        count(*) as hits
    from hits
    group by all
)

select
    list(
        coalesce(counted.hits, 0) / (coalesce(instances.occurrences, 1) + 30)
        order by numbers.discriminator
    ) as scores
from rated
cross join range($count) as numbers (discriminator)
left join counted using (subject, object, discriminator)
left join instances on rated.object = instances.instance
group by rated.row, rated.subject, rated.object
order by rated.row asc nulls last, rated.subject asc, rated.object asc;
