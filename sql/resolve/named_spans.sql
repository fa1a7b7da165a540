-- A span with its instance, and one word for the sort of thing that is, by the whole corpus where
-- that knows better.
select
    own.* exclude (form, sort, pointer),
    spellings.instance,
    own.pointer is not null as is_pointer,
    own.pointer is not distinct from 'a nationality' as is_nationality,
    starts_with(own.sort, 'named') as was_name,
    case
        when spellings.is_common then if(was_name, 'common', own.sort)
        when not was_name and not is_capitalised(last_word(own.form)) then own.sort
        when spellings.tagged_as = kind_code('person') then 'named person'
        when spellings.tagged_as = kind_code('place') then 'named place'
        when spellings.tagged_as = kind_code('organization') then 'named organization'
        else if(was_name, own.sort, 'named thing')
    end as sort
from recased_spans as own
inner join spellings on hash(own.form) = spellings.form_id;
