-- A reading of any kind: all that the scorer sees, beside its sentence.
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
    select
        *,
        rowid as claim
    from noun_claims
    union all by name
    select
        *,
        rowid as claim
    from verb_claims
)

select
    kind,
    claim,
    sentence_id,
    name,
    noun,
    subject,
    coalesce(columns('^(name|noun|subject)_(first|last)$'), 0)::smallint,
    coalesce(columns('traits$'), '')
from all_kinds;
