create or replace view patterns as
select
    *,
    'built-in' as origin
from builtin_patterns
union all by name
select
    *,
    'imported' as origin
from imported_patterns;

comment on view patterns is
'A pattern that finds pairs or facts. construction is the kind of wording that it matches.';
