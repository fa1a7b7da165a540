select distinct
    if(instance is not null and label is not null, 'pairs', 'facts') as kind,
    if(kind = 'pairs', [instance, label], [relation, subject, object]) as claim,
    is_right(verdict) as is_right
from given
where verdict is not null;
