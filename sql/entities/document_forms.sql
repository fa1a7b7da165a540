-- A name as a document has it in full, how often that refers to it, and its kind there.
select
    document_number,
    name as form,
    count(*)::int as mentions,
    count_if(way = 0)::int as in_full,
    max(kind) as kind
from name_mentions
group by all;
