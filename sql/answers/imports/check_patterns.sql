select
    line,
    format('the name "{}" is taken. Give each pattern its own.', name) as problem
from given
where name is not null
qualify
    pattern != first_value(pattern) over (partition by name order by line)
    or name in (select builtin_patterns.name from builtin_patterns);
