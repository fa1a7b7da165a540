-- A word whose singular the regular rules would miss.
-- Where a word could be the plural of several nouns, or a noun itself, most senses wins.
-- Remembered, since it is the same for every file.
with forms as (
    select
        noun,
        senses,
        unnest(
            list_concat(
                plurals,
                regular_plurals(noun),
                [noun, regexp_replace(noun, 'y$', 'ys'), regexp_replace(noun, 'man$', 'men')]
            )
        ) as plural,
        list_contains(plurals, plural) as is_irregular
    from nouns
    where not regexp_matches(noun, '[ -]') and length(noun) > 1
),

likeliest as (
    select
        plural,
        arg_max(noun, (senses + 2 * coalesce(is_irregular, false)::int, noun != plural, noun))
            as noun
    from forms
    where plural is not null
    group by plural
),

chosen as (
    select
        plural,
        if(is_listed(plural, 'invariants'), plural, noun) as singular
    from likeliest
)

select * from chosen
where singular != regular_singular(plural);
