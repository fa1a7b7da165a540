-- A stored span with its form.
-- Streamed, since it only changes a column.
select
    name_spans.* exclude (is_case_unsure)
    replace (coalesce(settled_cases.form, name_spans.form, name_spans.alias) as form)
from name_spans
left join settled_cases
    on if(name_spans.is_case_unsure, name_spans.alias, null) = settled_cases.alias;
