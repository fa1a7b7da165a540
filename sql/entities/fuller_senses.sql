-- A lesser sense of a name that is an entity under a fuller one: Amazon, the Amazon River.
-- Skipped if sense_seeds is empty.
with fuller as (
    select
        instance,
        sense,
        senses.kind,
        upper(senses.noun[1]) || senses.noun[2:] as word,
        unnest([instance || ' ' || word, word || ' ' || instance, word || ' of ' || instance])
            as form
    from senses
    inner join titled_senses using (instance, sense)
    where not titled_senses.is_main and senses.noun in ('river', 'university')
)

select
    fuller.instance,
    fuller.sense,
    arg_max(spellings.instance, (spellings.mentions, spellings.instance)) as name
from spellings
inner join fuller using (form, kind)
where spellings.is_mentioned and spellings.instance != fuller.instance
group by all;
