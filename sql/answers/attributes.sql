select
    attribute,
    max(score) as score
from class_attributes
where label in (select unnest($labels::varchar[]))
group by attribute
order by score desc, attribute asc;
