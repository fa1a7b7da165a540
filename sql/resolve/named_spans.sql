-- A mention with its instance, and the sort of thing that is.
select
    name_spans.* exclude (form, is_whole_name, head_length, is_bare_name),
    spellings.instance,
    spellings.occurrences,
    spellings.letters,
    last_word(spellings.lemma) as head,
    not starts_with(spellings.key, 'c')
    and (name_spans.is_proper or is_capitalised(last_word(spellings.form))) as is_name,
    if(is_name, 'name', 'common noun') as shape,
    len(string_split(spellings.instance, ' ')) as words,
    -- One word for what sort of thing it is, by the whole corpus where that knows better.
    case
        when not is_name then coalesce(whole.categories[1], heads.categories[1], 'common')
        when 2 * spellings.as_person > spellings.occurrences then 'named person'
        when 2 * spellings.as_place > spellings.occurrences then 'named place'
        when 2 * spellings.as_organization > spellings.occurrences then 'named organization'
        when name_spans.is_quoted then 'named work'
        else 'named ' || coalesce(name_spans.kind, 'thing')
    end as sort,
    coalesce(whole.is_common or not is_name and whole.is_proper, false) as is_in_lexicon,
    if(is_name, [], coalesce(whole.categories, heads.categories, [])) as categories
from name_spans
inner join spellings on name_spans.form = spellings.form
left join nouns as whole on spellings.lemma = whole.noun
left join nouns as heads on last_word(spellings.lemma) = heads.noun;
