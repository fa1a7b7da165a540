-- An attribute that several instances have, and how much it is spoken of as the seeds are.
-- Pasca's method: a good attribute's signature, the mix of templates in which it meets instances,
-- is like that of a few seed attributes of one class.
-- Skipped if attribute_owners is empty.
with seeds as (
    select
        class_members.instance,
        seeded_classes.attribute
    from class_members
    inner join seeded_classes using (label)
),

reference as (
    select
        template,
        starts_with(template, 'query') as is_query,
        count(*) / sum(count(*)) over (partition by is_query) as share
    from attribute_owners
    semi join seeds using (instance, attribute)
    group by template
),

signatures as (
    select
        attribute,
        template,
        starts_with(template, 'query') as is_query,
        count(*) as times,
        times / sum(times) over (partition by attribute, is_query) as share
    from attribute_owners
    group by attribute, template
    qualify sum(times) over (partition by attribute) >= 2
),

-- 1 less the Jensen-Shannon divergence, to which only the templates of both contribute.
compared as (
    select
        own.attribute,
        own.is_query,
        sum(own.times) as times,
        if(
            own.is_query in (select known.is_query from reference as known),
            coalesce(sum(
                own.share * log2(1 + reference.share / own.share)
                + reference.share * log2(1 + own.share / reference.share)
            ) / 2, 0),
            0.5
        ) as likeness
    from signatures as own
    left join reference using (template)
    group by own.attribute, own.is_query
)

select
    attribute,
    sum(likeness * times) / sum(times) as likeness
from compared
group by attribute;
