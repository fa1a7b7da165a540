-- An instance under a head noun, with its vector. One that is said more often weighs more.
-- Streamed, since it is read once.
select
    hash(head_pairs.instance, head_pairs.head) as member_id,
    head_pairs.head,
    computed_clusters.vector,
    least(head_pairs.sources, 4) as weight
from head_pairs
inner join computed_clusters on head_pairs.instance_id = hash(computed_clusters.instance);
