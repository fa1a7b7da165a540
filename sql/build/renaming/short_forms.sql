-- A short name, which stays with the form that led its group.
select
    instance as form,
    name as short_form,
    mentions
from old_names
where
    role = 'short'
    and (name, instance) not in (select (own.instance, own.name) from fuller_senses as own);
