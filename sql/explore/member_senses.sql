-- A member of a class, and a sense that the dictionary has for it. A name keeps its capital.
-- Skipped if candidate_links is empty.
with forms as (
    select
        instance,
        if(
            ends_with(instance, 's') and instance = lower(instance), singular(instance), instance
        ) as form
    from (select distinct instance from class_members)
)

select
    forms.instance,
    noun_senses.sense
from forms
inner join noun_senses on forms.form = noun_senses.noun;
