select
    max(line) as line,
    format('"{}" as "{}" is judged both right and wrong.', instance, label) as problem
from matched_verdicts
where is_new
group by instance, label
having bool_or(is_right) and not bool_and(is_right);
