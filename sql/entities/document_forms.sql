-- A name as a document has it in full, how often that refers to it, its kind there, and where
-- its first mention ends.
select
    document_number,
    name as form,
    count(*)::int as mentions,
    tally(way = 0) as in_full,
    max(kind) as kind,
    min(position_of(sentence_id, last)) as opening
from name_mentions
group by all;
