-- A relation pattern with no relation of its own is named after its words: "acquired".
create or replace temporary table given_patterns as
select distinct
    construction,
    pattern,
    coalesce(name, pattern) as name,
    coalesce(
        label,
        relation,
        if(
            construction = 'relation own' and not regexp_matches(pattern, '(?i)<\s*relation\s*:'),
            coalesce(name, trim(regexp_replace(pattern, '\s*(\w+\()*<[^>]*>\)*\s*', ' ', 'g'))),
            null
        )
    ) as label
from given;

-- A pattern replaces the one of its name. Unnamed ones may differ in their label.
delete from imported_patterns
using given_patterns
where
    imported_patterns.name = given_patterns.name
    and (
        given_patterns.name != given_patterns.pattern
        or imported_patterns.label is not distinct from given_patterns.label
    );

insert into imported_patterns by name
select * from given_patterns;
