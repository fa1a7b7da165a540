-- The documents of gone_sources are missing, and those of a file that is back no longer are.
delete from suchas_missing
where file_is_gone;

insert into suchas_missing
select
    document_number,
    true as file_is_gone
from documents
semi join gone_sources using (source)
anti join suchas_missing using (document_number);

-- A file that has left no document is forgotten.
create or replace temporary table forgotten as
select source from gone_sources
except
select source from documents;

delete from skipped
where source in (from forgotten);

delete from input_files
where source in (from forgotten);
