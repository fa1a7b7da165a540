-- A document and what it is about.
select
    document_number,
    instance,
    sort
from named_spans
where is_topic and not is_own;
