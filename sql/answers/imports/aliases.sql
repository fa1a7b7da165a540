-- The last word on a name holds, also where it turns an earlier row round.
delete from imported_aliases
using given
where
    (imported_aliases.source, imported_aliases.document_id)
    is not distinct from (given.source, given.document_id)
    and imported_aliases.name = given.name;

delete from imported_aliases
using given
where
    imported_aliases.name = given.entity and imported_aliases.entity = given.name
    and coalesce(
        imported_aliases.source, imported_aliases.document_id, given.source, given.document_id
    ) is null;

insert into imported_aliases by name
select distinct * exclude (line) from given;

-- If A stands for B, and B for C, then A stands for C.
create or replace temporary table followed_aliases as
with recursive links as (
    select
        name,
        entity
    from imported_aliases
    where source is null and document_id is null and name != entity
),

walks as (
    select
        name,
        entity,
        1 as steps
    from links
    union all
    select
        walks.name,
        links.entity,
        walks.steps + 1 as steps
    from walks
    inner join links on walks.entity = links.name
    where walks.steps < 20
)

select
    name,
    arg_max(entity, steps) as entity,
    max(steps) = 20 as is_endless
from walks
group by name;

update imported_aliases set entity = followed_aliases.entity
from followed_aliases
where imported_aliases.entity = followed_aliases.name and not followed_aliases.is_endless;
