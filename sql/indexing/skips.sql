-- Why records of the named files were skipped, commonest reason first.
select
    regexp_replace(reason, ' \(.*| are in .*', '') as cause,
    count(*) as records,
    first(concat_ws(':', source, line) order by source, line) as first_place
from skipped
semi join named_files using (source)
group by cause
order by records desc, cause asc;
