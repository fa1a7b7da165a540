-- An incoming document that its source never had is a missing one that has moved, if their ids
-- and texts agree. Of a whole file, whose id is its path, the text is enough,
-- but files with the same name pair off first.
create or replace temporary macro claim_name(source, document_id) as
case
    when document_id != source then [document_id]
    when getvariable('by_name') then ['', parse_filename(source)]
    else []
end;

delete from unclaimed
using incoming
where unclaimed.source = incoming.source and unclaimed.document_id = incoming.document_id;

create or replace temporary table new_claims as
with strangers as (
    select distinct on (source, document_id)
        source,
        document_id,
        digest
    from incoming
    anti join seen using (source, document_id)
    order by place
),

wanted as (
    select
        source as new_source,
        document_id as new_id,
        digest,
        claim_name(source, document_id) as name,
        row_number() over (partition by name, digest order by source) as turn
    from strangers
),

offered as (
    select
        document_number,
        source as old_source,
        document_id as old_id,
        digest,
        claim_name(source, document_id) as name,
        row_number() over (partition by name, digest order by source) as turn
    from unclaimed
    semi join strangers using (digest)
)

select * exclude (name, digest, turn)
from offered
inner join wanted using (name, digest, turn);

insert into claims by name
select * from new_claims;

delete from unclaimed
where document_number in (select new_claims.document_number from new_claims);

insert into seen by name
select seen.* replace (new_source as source, new_id as document_id)
from seen
inner join new_claims
    on seen.source = new_claims.old_source and seen.document_id = new_claims.old_id;

delete from seen
using new_claims
where seen.source = new_claims.old_source and seen.document_id = new_claims.old_id;
