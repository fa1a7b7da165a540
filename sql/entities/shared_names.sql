-- A written form of a name that several things bear.
-- Skipped if sense_seeds is empty.
select
    form,
    instance,
    hash(form) as form_hash
from spellings
where
    instance in (select sense_seeds.instance from sense_seeds)
    and instance not in (select whole_names.instance from whole_names);
