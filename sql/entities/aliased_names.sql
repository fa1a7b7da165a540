-- A name in the user's aliases, the form that it is in the text, and the form that leads its group.
-- Skipped if imported_aliases is empty.
with typed as (
    select distinct
        name,
        unnest([letters_of(without_designator(name)), lookup_key(name)]) as letters
    from (
        select unnest([name, name_in(entity)]) as name
        from imported_aliases
    )
),

candidates as (
    select
        typed.name,
        grouped_forms.* exclude (name)
    from grouped_forms
    inner join typed on grouped_forms.key[2:] = typed.letters
    union all
    select
        typed.name,
        grouped_forms.* exclude (name)
    from grouped_forms
    inner join typed on lower(grouped_forms.form) = lower(typed.name)
),

matched as materialized (
    select distinct on (name) * from candidates
    order by name asc, form = name desc, lower(form) = lower(name) desc, claim desc, form asc
),

leaders as (
    select distinct on (group_id) * from grouped_forms
    semi join matched using (group_id)
    order by group_id asc, claim desc, form asc
)

select
    matched.name,
    matched.form,
    matched.key_id,
    group_id,
    matched.form = leaders.form as leads,
    matched.key_id = leaders.key_id as is_spelled_as_leader
from matched
inner join leaders using (group_id);
