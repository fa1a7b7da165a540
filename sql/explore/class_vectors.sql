-- A member of a class, with its context vector.
-- Streamed, since it is read once.
select
    class_members.label,
    computed_clusters.vector
from class_members
inner join computed_clusters using (instance);
