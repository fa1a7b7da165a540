-- A document with a title, and the name in that title.
-- "Mercury (planet)" and "Paris, Texas" are about Mercury and Paris.
select
    document_number,
    letters_of(regexp_replace(title, '^(The|An?) | \(.*\)$|, .*$', '', 'g')) as letters
from documents
where title is not null;
