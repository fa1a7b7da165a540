-- A document and what it is about: who speaks in it, or what its first sentence defines, or
-- what its title names.
with nominees as (
    select
        document_number,
        instance,
        sort,
        0 as rank
    from named_spans
    where pointer = 'the speaker'
    union all
    select
        document_number,
        instance,
        sort,
        1 as rank
    from extractions
    where contains(cues, '|opens the document')
    union all
    select
        document_number,
        instance,
        sort,
        2 as rank
    from named_spans
    where is_topic
)

select distinct on (document_number) * exclude (rank)
from nominees
order by document_number, rank, instance, sort;
