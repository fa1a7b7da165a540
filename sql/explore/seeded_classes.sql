-- A class and a seed attribute of it, spelt as the text's are.
with seeds as materialized (
    select
        lookup_key(label) as lookup_key,
        singular(lower(attribute)) as attribute,
        exists(from imported_seeds) as is_imported
    from attribute_seeds
)

select distinct
    labels.label,
    seeds.* exclude (lookup_key)
from labels
inner join seeds using (lookup_key);
