create or replace view isa_pairs as
select
    coalesce(extracted.instance, imported.instance) as instance,
    coalesce(extracted.label, imported.label) as label,
    coalesce(extracted.frequency, 0) + coalesce(imported.frequency, 0) as frequency,
    case
        when imported.instance is null then 'extracted'
        when extracted.instance is null then 'imported'
        else 'both'
    end as origin
from extracted_pairs as extracted
full join imported_pairs as imported
    on extracted.instance = imported.instance and extracted.label = imported.label;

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
