-- The labels, as the text has them, that put some instances in some classes.
select coalesce(list(distinct isa_pairs.label), [])
from isa_pairs
inner join refinements on isa_pairs.label = refinements.label
where
    list_contains($1::varchar[], isa_pairs.instance)
    and list_contains($2::varchar[], refinements.class_label);
