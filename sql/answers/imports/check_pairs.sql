select
    line,
    case
        when instance is null or label is null then 'an instance or label is empty.'
        when not regexp_full_match(frequency, '0*[1-9]\d{0,14}')
            then format('the frequency "{}" is not a plain whole number above 0.', frequency)
    end as problem
from given
where problem is not null;
