-- A pair and its probability.
select
    shipped_pairs.* replace (
        coalesce(refitted_pairs.probability, shipped_pairs.probability) as probability
    )
from shipped_pairs
left join refitted_pairs using (instance, label)
order by label, instance;
