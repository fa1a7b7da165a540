-- A verdict on each incoming document, and the reason if a record is to be reported as skipped.
create or replace temporary table verdicts as
with history as (
    select
        * exclude (place),
        -1 as place,
        seen.place is not null as was_read
    from seen
    where seen.document_id in (select incoming.document_id from incoming)
    union all by name
    select
        * exclude (title, metadata),
        hash(title, metadata) as details,
        true as was_read
    from incoming
),

compared as (
    select
        *,
        lag({ 'digest': digest, 'details': details }) over same_key as earlier,
        lag(was_read) over same_key as is_repeated,
        lag(line) over same_key as earlier_line,
        first_value(source) over same_text as first_source
    from history
    window
        same_key as (partition by source, document_id order by place),
        same_text as (partition by document_id, digest order by place, source)
)

select
    *,
    case
        when earlier is null then if(first_source = source, 'new', 'copy')
        when earlier != { 'digest': digest, 'details': details } then 'changed'
        when is_repeated then 'repeat'
        else 'unchanged'
    end as verdict
from compared
where place >= 0;

delete from seen
using verdicts
where seen.source = verdicts.source and seen.document_id = verdicts.document_id;

insert into seen by name
select distinct on (source, document_id)
    source,
    document_id,
    digest,
    details,
    date,
    line,
    place
from verdicts
where verdict != 'copy'
order by place desc;

select
    verdict,
    if(verdict = 'changed', earlier_line, line) as line,
    case
        when verdict = 'copy' then 'a copy: the same id and text are in ' || first_source
        when verdict = 'repeat' then 'the same id and text are on an earlier line'
        when is_repeated then 'replaced by a later line with the same id'
    end as reason
from verdicts
order by place;
