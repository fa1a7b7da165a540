-- A class, and a sense of the longest ending of its label that the dictionary has.
-- Skipped if candidate_links is empty.
with endings as (
    select
        label,
        place,
        array_to_string(words[place:], ' ') as ending
    from (
        select
            label,
            string_split(lower(label), ' ') as words,
            unnest(range(1, len(words) + 1)) as place
        from class_sizes
    )
)

select distinct
    endings.label,
    endings.place = 1 as is_whole,
    noun_senses.sense,
    noun_senses.rank,
    noun_senses.category
from endings
inner join noun_senses on endings.ending = lower(noun_senses.noun)
where not noun_senses.is_name
qualify endings.place = min(endings.place) over (partition by endings.label);
