-- A document with a title, and the name in that title.
-- "Mercury (planet)" and "Paris, Texas" are about Mercury and Paris.
select
    document_number,
    regexp_replace(title, ' \(.*\)$|, .*$', '') as topic,
    letters_of(regexp_replace(topic, '^(The|An?) ', '')) as letters,
    regexp_full_match(topic, '\p{Lu}\S*( (\p{Lu}\S*|d[aeiu]|v[ao]n))? \p{Lu}\S+')
    and not starts_with(topic, 'The ') as is_like_a_person
from documents
where title is not null;
