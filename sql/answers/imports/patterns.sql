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

delete from imported_patterns
where name in (select given_patterns.name from given_patterns);

insert into imported_patterns by name
select * from given_patterns;
