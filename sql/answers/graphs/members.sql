-- The members of the wanted classes.
create or replace temporary table wanted_members as
select distinct entity_id
from entity_classes
where label in (select unnest($labels::varchar[]));
