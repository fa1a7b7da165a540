-- A written form, in the group that it has so far. The form that names the group leads it.
select
    name,
    name as form,
    instance as old_instance,
    entity_id as group_id,
    mentions as uses,
    occurrences,
    role = 'own' as claim,
    'N' || letters_of(without_designator(name)) as key,
    hash(entity_id, lookup_key(without_designator(name))) as key_id
from old_names
where role in ('own', 'full');
