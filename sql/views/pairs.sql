-- Joined on pairs, as scored_pairs is.
create or replace view isa_pairs as
select
    extracted.instance,
    extracted.label,
    extracted.frequency + coalesce(imported.frequency, 0) as frequency,
    case when imported.instance is null then 'extracted' else 'both' end as origin
from extracted_pairs as extracted
left join imported_pairs as imported
    on (extracted.instance, extracted.label) = (imported.instance, imported.label)
union all
select
    instance,
    label,
    frequency,
    'imported' as origin
from imported_pairs
anti join extracted_pairs using (instance, label);

comment on view isa_pairs is
'A pair as found or imported, before any filter. frequency is sentences plus imported counts.';

create or replace view clusters as
select
    cluster_id,
    instance
from imported_clusters
union all
select
    cluster_id::varchar as cluster_id,
    instance
from computed_clusters
where not exists (from imported_clusters);

comment on view clusters is
'A member of a group of names that the text uses alike. Imported clusters replace computed ones.';
