-- The named files that are as they were when last read, with how many documents each gave.
create or replace temporary table settled as
select
    source,
    documents
from input_files
semi join named_files using (source, stamp);

-- The others are read again, so what was noted of them goes.
create or replace temporary table earlier_skips as
select skipped.*
from skipped
semi join named_files using (source)
anti join settled using (source);

delete from skipped
where source in (select earlier_skips.source from earlier_skips);

delete from input_files
where source in (
    select source from named_files
    where not is_stream
    except
    select source from settled
);

insert into input_files (source)
select source from named_files
where not is_stream
except
select source from settled;

-- The documents that the file will hold once the batches under way are stored.
-- Those that have been read have a place in the input. A PDF's page_starts come from tagging.
create or replace temporary table seen as
select
    source,
    document_id,
    digest,
    hash(
        title, regexp_replace(metadata::varchar, '("page_layout": "\w+"), "page_starts".*', '\1}')
    ) as details,
    date,
    null::bigint as line,
    null::bigint as place
from documents;

-- Missing documents, which may turn up in another file, and those of them that have.
create or replace temporary table unclaimed as
select
    document_number,
    source,
    document_id,
    digest
from documents
semi join suchas_missing using (document_number);

create or replace temporary table claims (
    document_number bigint, old_source varchar, old_id varchar, new_source varchar, new_id varchar
);

select * from settled;
