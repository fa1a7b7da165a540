-- A reading of a fact, by a noun or by a verb, with its number among those of its kind.
-- Streamed, since it only adds columns.
select
    *,
    'noun' as kind,
    rowid as claim
from noun_claims
union all by name
select
    *,
    'verb' as kind,
    rowid as claim
from verb_claims;
