-- One of the first mentions of a shared name in a document.
-- Streamed, since it only unpacks a list.
select
    instance,
    document_number,
    place[1] as sentence_id,
    place[2] as first,
    place[3] as last,
    size
from (
    select
        instance,
        document_number,
        len(places) as size,
        unnest(places) as place
    from shared_uses
);
