delete from imported_queries
where query in (select given.query from given);

insert into imported_queries by name
select
    query,
    sum(coalesce(count::bigint, 1)) as frequency
from given
where query is not null
group by query;
