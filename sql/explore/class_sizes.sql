-- A class, with the number of its members.
select
    label,
    count(*) as size
from class_members
group by label;
