select
    label,
    $name as instance,
    frequency,
    probability as score
from entity_classes
where entity_id = $id;
