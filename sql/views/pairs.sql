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
'A pair of P, before any filter. frequency counts distinct sentences, plus any imported count.';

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
'A member of a cluster of C. Imported clusters stand in for computed ones.';
