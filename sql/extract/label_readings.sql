-- A reading of a pair. Those of one match make a list, even if of one.
-- Streamed, since it only filters a table.
select
    * exclude (
        fixed_label, gap_last, subject_first, subject_last, is_whole_name, is_whole_subject,
        first_year, last_year
    ),
    hash(pattern, nearest_last, label_last) as match_id
from readings
where label_first is not null and not starts_with(construction, 'relation');
