select
    line,
    case
        when name is null or entity is null then 'a name or entity is empty.'
        when not regexp_matches(name, '[\pL\pN]') or not regexp_matches(entity, '^[^(]*[\pL\pN]')
            then 'a name or entity has no letter or digit.'
        when entity != first(entity) over earlier
            then format(
                '"{}" stands for "{}" here and for "{}" above. Keep one of the two, or give each '
                || 'its document_id or source.',
                name, entity, first(entity) over earlier
            )
    end as problem
from given
window earlier as (partition by name, source, document_id order by line)
qualify problem is not null;
