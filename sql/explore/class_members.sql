-- A default pair. The steps of the taxonomy read these several times.
select
    label,
    instance,
    frequency
from class_instances;
