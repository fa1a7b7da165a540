-- The members that have a vector. Those that are said more often weigh more in their class.
select
    head_pairs.instance,
    head_pairs.head,
    computed_clusters.vector,
    least(head_pairs.sentences, 4) as weight
from head_pairs
inner join computed_clusters on head_pairs.instance = computed_clusters.instance;
