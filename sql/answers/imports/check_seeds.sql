select
    line,
    'a label or attribute is empty.' as problem
from given
where label is null or attribute is null;
