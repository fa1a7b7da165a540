-- A row of the user's aliases, with the instances that its name and its entity are.
-- Skipped if imported_aliases is empty.
with spelled as (
    select
        aliased_names.name,
        spellings.instance,
        spellings.key_id
    from spellings
    inner join aliased_names using (form)
)

select
    own.instance,
    own.key_id,
    coalesce(other.instance, name_in(rules.entity)) as entity_name,
    entity_name || rules.entity[length(name_in(rules.entity)) + 1:] as title,
    rules.source,
    rules.document_id,
    rules.source is null and rules.document_id is null as is_everywhere,
    is_everywhere and lookup_key(rules.name) = lookup_key(name_in(rules.entity)) as is_whole
from imported_aliases as rules
inner join spelled as own on rules.name = own.name
left join spelled as other on name_in(rules.entity) = other.name;
