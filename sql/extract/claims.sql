-- A reading of any kind with its sentence's parse: all that the scorer sees.
-- Streamed, since it is read once.
with all_kinds as (
    select
        *,
        'pair' as kind,
        rowid as claim
    from pair_claims
    union all by name
    select
        * replace (bare as noun, traits || '|the bare noun' as traits),
        'pair' as kind,
        -1 - rowid as claim
    from pair_claims
    where bare is not null
    union all by name
    select * from fact_claims
)

select
    all_kinds.kind,
    all_kinds.claim,
    all_kinds.sentence_id,
    all_kinds.name,
    all_kinds.noun,
    all_kinds.subject,
    coalesce(columns('^(name|noun|subject)_(first|last)$'), 0)::smallint,
    coalesce(columns('traits$'), ''),
    tagged_sentences.marked_text,
    tagged_sentences.tags,
    tagged_sentences.heads,
    tagged_sentences.arcs
from all_kinds
inner join tagged_sentences using (sentence_id)
order by sentence_id;
