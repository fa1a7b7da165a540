-- A sense of a name, and its title. One that has nine mentions in ten keeps the plain name.
-- Skipped if sense_seeds is empty.
with counted as (
    select
        instance,
        sense,
        sum(mentions) as mentions
    from guessed_senses
    group by all
),

senses as (
    select
        *,
        row_number() over (partition by instance, noun order by sense) as twin
    from senses
)

select
    instance,
    sense,
    senses.kind,
    row_number() over (
        partition by instance order by sense = 'other' desc, counted.mentions desc, sense asc
    ) = 1 as is_main,
    if(
        sense = 'other'
        or is_main and counted.mentions >= 0.9 * sum(counted.mentions) over (partition by instance),
        instance,
        -- Two documents may have given two people the same noun.
        instance || ' (' || senses.noun || if(twin > 1, ' ' || twin, '') || ')'
    ) as title
from counted
inner join senses using (instance, sense);
