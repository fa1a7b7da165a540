-- A touched name or the other end of one of its facts, and its main entity.
select
    name as instance,
    hash(name) as instance_id,
    entity_id
from found_entities
where is_main and name in (
    select spellings.instance from spellings
    union all
    select unnest([own.subject, own.object]) from relation_extractions as own
);
