-- A name that several things bear, a document that has it, and its first three mentions there.
-- Skipped if sense_seeds is empty.
select
    shared_names.instance,
    name_mentions.document_number,
    count(*) as mentions,
    max(name_mentions.kind) as kind,
    min_by(
        (name_mentions.sentence_id, name_mentions.first, name_mentions.last),
        position_of(name_mentions.sentence_id, name_mentions.first)
        + if(name_mentions.way > 2, 1::bigint << 60, 0),
        3
    ) as places
from name_mentions
inner join shared_names on name_mentions.name = shared_names.form
group by all;
