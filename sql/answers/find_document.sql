-- The documents that have each of some ids.
-- A whole file's id is its absolute path, which the user may give as a relative one.
with given as (
    select
        unnest($ids::varchar[]) as id,
        unnest($paths::varchar[]) as path
),

eligible as (
    select * from documents
    where $source::varchar is null or document_number in (from documents_in($source::varchar))
)

select
    id,
    document_number,
    source
from given
inner join eligible on given.id = eligible.document_id
union
select
    id,
    document_number,
    source
from given
inner join eligible on given.path = eligible.document_id and given.path = eligible.source
order by source;
