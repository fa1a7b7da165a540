-- An attribute of a class, with its score.
-- `python -m training.attributes` fits the weights, except that of an imported seed.
-- Skipped if attribute_likeness is empty.
with scored as (
    select
        signs.label,
        signs.attribute,
        signs.noun,
        signs.most,
        1 / (1 + exp(-(
            if(seeded_classes.is_imported, 4, 0)
            + coalesce(sloped.weight, 0) * greatest(signs.coverage, 0)
            + coalesce(general.weight, 0) + coalesce(particular.weight, 0)
            + 0.57 * signs.by_of
            + 0.74 * signs.by_possessive
            + 0.53 * signs.by_pronoun
            + 0.32 * signs.by_value
            + 0.76 * signs.by_fact
            + 0.13 * signs.asked
            - 0.72 * signs.usually_fact
            + 0.06 * signs.likeness
            + 1.18 * signs.is_property
            - 0.52 * signs.is_compound
            + 0.38 * signs.support
            + 0.46 * signs.coverage
            + 0.31 * signs.lift
            - 2.88
        ))) as score
    from attribute_signs as signs
    left join attribute_weights as general
        on signs.noun = general.noun and general.kind = 'any'
    left join attribute_weights as particular
        on signs.noun = particular.noun and signs.kind = particular.kind
    left join attribute_weights as sloped
        on signs.noun = sloped.noun and sloped.kind = 'by coverage'
    left join seeded_classes
        on signs.label = seeded_classes.label and signs.attribute = seeded_classes.attribute
),

-- "Football career" adds little to "career".
varied as (
    select
        * replace (round(
            score / sqrt(row_number() over (
                partition by label, noun order by round(score, 6) desc, attribute asc
            )),
            6
        ) as score)
    from scored
),

best as (
    select * from varied
    qualify row_number() over (partition by label order by score desc, attribute asc) <= 40
),

-- A label's parent is the class that it ends in, or else its first link, which counts for less.
parents as (
    select
        label,
        arg_min(class_label, length(class_label)) as parent,
        8 as reach
    from refinements
    where label != class_label
    group by label
    union all
    select
        label,
        arg_min(parent, place) as parent,
        2 as reach
    from class_links
    where not contains(label, ' ')
    group by label
),

-- The less is known of a class, the more it takes from its parent.
borrowed as (
    select
        label,
        attribute,
        score * most as score
    from best
    union all
    select
        parents.label,
        best.attribute,
        best.score * least(best.most, parents.reach) as score
    from parents
    inner join best on parents.parent = best.label
    where
        parents.label in (
            select class_sizes.label from class_sizes
            where class_sizes.size >= 3
        )
        and best.noun != last_word(parents.label)
),

totals as (
    select
        label,
        attribute,
        round(sum(score), 6) as score
    from borrowed
    group by label, attribute
)

select * replace (round(score / max(score) over (partition by label), 4) as score)
from totals
qualify row_number() over (partition by label order by score desc, attribute asc) <= 40
order by label;
