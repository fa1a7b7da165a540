-- An attribute of a class, with its score.
-- Pasca's method: an attribute of a class is good if its signature, the mix of templates in which
-- it meets the class's members, is like that of a few seed attributes of one class.
with seeds as (
    select
        lookup_key(label) as lookup_key,
        singular(lower(attribute)) as attribute
    from attribute_seeds
),

reference as (
    select
        is_query,
        template,
        sum(share) / sum(sum(share)) over (partition by is_query) as share
    from class_signatures
    inner join labels using (label)
    semi join seeds using (lookup_key, attribute)
    group by is_query, template
),

-- 1 less the Jensen-Shannon divergence, to which only the templates of both contribute.
compared as (
    select
        own.label,
        own.attribute,
        own.is_query,
        own.members,
        if(
            own.is_query in (select known.is_query from reference as known),
            coalesce(sum(
                own.share * log2(1 + reference.share / own.share)
                + reference.share * log2(1 + own.share / reference.share)
            ) / 2, 0),
            0.5
        ) as likeness
    from class_signatures as own
    left join reference using (is_query, template)
    group by own.label, own.attribute, own.is_query, own.members
),

summed as (
    select
        label,
        attribute,
        sum(power(likeness, 1.5) * sqrt(members - 1))
        * if(is_listed(last_word(attribute), 'property_nouns'), 1, 0.3) as score
    from compared
    where not is_listed(last_word(attribute), 'non_attributes')
    group by label, attribute
),

scaled as (
    select
        label,
        attribute,
        summed.score / max(summed.score) over (partition by label) as score,
        max(summed.score) over (partition by label) as strength
    from summed
    where summed.score > 0
    qualify row_number() over (partition by label order by summed.score desc, attribute asc) <= 60
),

-- The less is known of a class, the more it takes from its parent.
borrowed as (
    select
        label,
        attribute,
        score * strength as score
    from scaled
    union all
    select
        parents.label,
        scaled.attribute,
        scaled.score * least(scaled.strength, parents.reach) as score
    from (
        select
            label,
            class_label as parent,
            8 as reach
        from refinements
        where label != class_label
        qualify length(class_label) = min(length(class_label)) over (partition by label)
        union
        select
            label,
            arg_min(parent, place) as parent,
            1 as reach
        from class_links
        where not contains(label, ' ')
        group by label
    ) as parents
    inner join scaled on parents.parent = scaled.label
    where parents.label in (
        select classes.label from classes
        where classes.size >= 3
    )
),

totals as (
    select
        label,
        attribute,
        round(sum(score), 6) as score
    from borrowed
    where
        last_word(attribute) != last_word(label)
        and (not contains(attribute, ' ') or not is_listed(last_word(attribute), 'of_nouns'))
    group by label, attribute
)

select * replace (round(score / max(score) over (partition by label), 4) as score)
from totals
qualify row_number() over (partition by label order by score desc, attribute asc) <= 40
order by label;
