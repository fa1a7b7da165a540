-- Takes out what was noted of doomed_documents' files, as far as it tells of them.
create or replace temporary table touched_sources as
select
    source,
    bool_and(document_number in (from doomed_documents)) as is_emptied
from documents
group by source
having bool_or(document_number in (from doomed_documents));

-- A file that loses a document is read again when it is next named.
update input_files set stamp = null
where source in (select touched_sources.source from touched_sources);

create or replace temporary table forgotten as
select source from touched_sources
where is_emptied;

delete from input_files
where source in (from forgotten);

-- A skip names its own source, and may name that of an original, or an archive's member.
delete from skipped
where
    source in (from forgotten)
    or regexp_extract(reason, '(?s) are in (.*)', 1) in (from forgotten)
    or (source, regexp_extract(reason, '(?s) \(in (.*)\)$', 1)) in (
        select (documents.source, documents.document_id) from documents
        semi join doomed_documents using (document_number)
    );
