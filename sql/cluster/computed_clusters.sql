-- A clustered phrase, with its cluster and its context vector.
select
    found_clusters.cluster_id,
    clustered_phrases.instance,
    found_clusters.vector
from found_clusters
inner join clustered_phrases using (phrase_id)
order by phrase_id;
