-- A phrase that is frequent enough to cluster, numbered in the order of the names.
select
    instance,
    (row_number() over (order by instance) - 1)::int as phrase_id
from spellings
where
    occurrences >= getvariable('least_clustered')
    and regexp_full_match(instance, '\pL[^"“”()\[\],;:]*[\pL\pN.+#]')
    and not starts_by_pointing(instance)
group by instance;
