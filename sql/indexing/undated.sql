-- The documents with no date, and the metadata that may hold one.
-- A page of a WARC or WET file has only the date of its crawl.
select
    document_number,
    metadata::varchar as metadata
from documents
where
    date is null
    and documents.metadata is not null
    and not (
        contains(document_id, '://')
        and list_has_all(['date', 'language', 'member'], json_keys(documents.metadata))
        and not regexp_matches(
            coalesce(documents.metadata ->> 'member', source),
            '(?i)\.(jsonl?|ndjson|csv|tsv|tab|parquet|xls[xm]?|ods)(\.\w+)?(\?|$)'
        )
    );
