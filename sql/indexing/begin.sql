-- The named files that are as they were when last read, with how many documents each gave.
create or replace temporary table settled as
select
    source,
    documents
from input_files
semi join named_files using (source, stamp);

-- The others are read again, so what was noted of them goes.
delete from input_files
where source in (
    select source from named_files
    except
    select source from settled
);

delete from skipped
where source in (
    select source from named_files
    except
    select source from settled
);

-- The documents that the file will hold once the batches under way are stored.
create or replace temporary table seen as
select
    source,
    document_id,
    digest,
    hash(title, metadata::varchar) as details,
    null::bigint as line,
    false as was_read
from documents;

select * from settled;
