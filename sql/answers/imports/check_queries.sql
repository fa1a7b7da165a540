select
    line,
    format('the count "{}" is not a plain whole number.', count) as problem
from given
where count is not null and not regexp_full_match(count, '\d{1,15}');
