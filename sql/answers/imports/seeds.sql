insert into imported_seeds by name
select
    label,
    attribute
from given
except
select
    label,
    attribute
from imported_seeds;
