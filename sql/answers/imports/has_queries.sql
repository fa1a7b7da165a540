-- Whether the file was imported, and each of its queries has just the count that it gives.
select
    $1 in (select input_files.source from input_files)
    and not exists (
        select
            query,
            sum(coalesce(count::bigint, 1)) as frequency
        from given
        where query is not null
        group by query
        except
        select
            query,
            frequency
        from imported_queries
    ) as is_known;
