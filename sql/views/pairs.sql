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

create or replace view instances as
select
    name as instance,
    occurrences,
    lookup_key
from known_names
where occurrences is not null;

comment on view instances is
'A name or term that is in a pair, a fact or a cluster, and how often the text has it.';

create or replace view aliases as
select
    coalesce(other_instance, name) as instance,
    name as alias,
    frequency,
    lookup_key
from known_names
where frequency is not null;

comment on view aliases is 'A written form of an instance, and how many extractions have it so.';

create or replace macro noun_key(label) as (key_of(head_noun(label)) % 65536)::usmallint;

comment on function noun_key is
'Internal: the number that extractions are sorted by, which is that of the label''s head noun.';
