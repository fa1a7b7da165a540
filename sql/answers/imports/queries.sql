create or replace temporary table summed_queries as
select
    query,
    sum(frequency) as frequency
from (
    select
        query,
        coalesce(count::bigint, 1) as frequency
    from given
    where query is not null
    union all by name
    select * from imported_queries
)
group by query;

delete from imported_queries;

insert into imported_queries by name
select * from summed_queries;
