delete from imported_seeds;

insert into imported_seeds by name
select distinct
    label,
    attribute
from given;
