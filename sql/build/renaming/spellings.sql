-- A written form, its old instance and its new one. A form that leaves its group takes its own uses
-- with it, and the rest go with the leader.
with renamed as (
    select distinct
        group_id,
        instance
    from moved_forms
),

mentioned as (
    select
        form,
        sum(mentions) as mentions
    from document_forms
    group by form
),

moved as (
    select
        own.form,
        own.key_id,
        own.uses,
        own.old_instance,
        old_found_entities.kind,
        coalesce(renamed.instance, own.old_instance) as instance,
        coalesce(mentioned.mentions, 0) as mentions,
        if(
            own.claim,
            own.occurrences + own.uses - sum(own.uses) over (partition by own.old_instance),
            own.uses
        ) as occurrences
    from grouped_forms as own
    inner join old_found_entities on own.group_id = old_found_entities.entity_id
    left join moved_forms on own.form = moved_forms.form
    left join renamed on coalesce(moved_forms.group_id, own.group_id) = renamed.group_id
    left join mentioned on own.form = mentioned.form
),

totals as (
    select
        instance,
        arg_min(form, (form != instance, form)) as leader,
        arg_max(kind, (mentions, uses, form)) as kind,
        sum(mentions) as mentions,
        greatest(sum(occurrences), 0) as occurrences
    from moved
    group by instance
)

select
    moved.* exclude (kind, mentions, occurrences),
    hash(moved.form) as form_id,
    hash(instance) as instance_id,
    totals.kind,
    totals.occurrences,
    moved.form = totals.leader as leads,
    totals.mentions > 0 as is_mentioned,
    if(
        totals.kind = 'term' or not is_mentioned,
        greatest(totals.occurrences, totals.mentions),
        totals.mentions
    ) as mentions
from moved
inner join totals using (instance);
