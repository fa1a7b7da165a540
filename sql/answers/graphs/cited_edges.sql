-- Edges with their best sentences. An imported pair has none, and so is in no chosen document.
select
    columns(lambda name: name not in (
        'relation', 'subject', 'object', 'instance', 'class_label', 'title', 'date', 'source'
    )),
    title as document_title,
    date as document_date,
    source as document_source
from quoted
where sentence is not null or not $is_cut::boolean;
