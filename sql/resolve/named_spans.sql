-- A span with its instance, and one word for the sort of thing that is, by the whole corpus where
-- that knows better.
select
    recased_spans.* exclude (form, sort),
    spellings.instance,
    starts_with(recased_spans.sort, 'named') as was_name,
    case
        when starts_with(spellings.key, 'c') then if(was_name, 'common', recased_spans.sort)
        when not was_name and not is_capitalised(last_word(spellings.form)) then recased_spans.sort
        when 2 * spellings.as_person > spellings.occurrences then 'named person'
        when 2 * spellings.as_place > spellings.occurrences then 'named place'
        when 2 * spellings.as_organization > spellings.occurrences then 'named organization'
        else if(was_name, recased_spans.sort, 'named thing')
    end as sort
from recased_spans
inner join spellings on recased_spans.form = spellings.form;
