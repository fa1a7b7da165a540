-- A form that the user's aliases put in a group, and the name that they give that group.
-- The form that leads a group takes the group with it. Any other takes only its own spellings.
-- Skipped if imported_aliases is empty.
with rules as materialized (
    select
        name,
        name_in(entity) as target
    from imported_aliases
    where source is null and document_id is null
),

-- A name that is said to stand for itself leaves the group that it was merged into.
parted as (
    select own.form
    from rules
    inner join aliased_names as own on rules.name = own.name
    inner join aliased_names as other on rules.target = other.name
    where own.form = other.form and not own.leads
),

moves as materialized (
    select
        own.form,
        own.key_id,
        own.leads,
        own.is_spelled_as_leader,
        own.group_id as old_group,
        rules.name,
        coalesce(other.form, rules.target) as instance,
        if(other.form is null or other.form in (from parted), hash('=', instance), other.group_id)
            as group_id
    from rules
    left join aliased_names as own on rules.name = own.name
    left join aliased_names as other on rules.target = other.name
),

moved as (
    select
        unnest([coalesce(form, name), name]) as form,
        group_id,
        instance,
        1 as rank
    from moves
    union all
    select
        grouped_forms.form,
        moves.group_id,
        moves.instance,
        2 as rank
    from grouped_forms
    inner join moves using (key_id)
    where not moves.is_spelled_as_leader
    union all
    select
        grouped_forms.form,
        moves.group_id,
        moves.instance,
        3 as rank
    from grouped_forms
    inner join moves on grouped_forms.group_id = moves.old_group
    where moves.leads
)

select distinct on (form)
    form,
    group_id,
    min(instance) over (partition by group_id) as instance
from moved
order by form, rank, moved.instance;
