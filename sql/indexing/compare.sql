-- The documents of each of reread_files that was read to its end, with their places in it then and
-- now. One with no new place is a stray, and one with no old place a newcomer.
create or replace temporary table compared as
with cut_short as (
    select source
    from skipped
    inner join reread_files using (source)
    where line is null and reason not in ('no text', 'no records') and not is_empty
)

select
    document_number,
    source,
    documents.digest,
    word_count,
    hash(title, metadata::varchar) as details,
    document_id = documents.digest as has_no_id,
    suchas_places.place as old_place,
    seen.place as new_place,
    file_is_gone is not null as was_missing
from documents
semi join reread_files using (source)
anti join cut_short using (source)
left join seen using (source, document_id)
left join suchas_places using (document_number)
left join suchas_missing using (document_number);

create or replace temporary table doomed_documents (document_number bigint);

select count(*) from compared
where new_place is null;
