-- An instance and a head noun, with what the text says of it under any label that ends so.
select
    instance,
    head,
    count(distinct witness) + coalesce(max(imported_frequency), 0) as sources,
    coalesce(min(instance_is_left) != max(instance_is_left), false) as has_both_sides,
    coalesce(arg_max(sort, (said_score, sort)), 'common') as sort
from class_readings
group by instance, head;
