-- A noun's first field of meaning, and a number that is quicker to search for than its text.
alter table nouns add category varchar;
alter table nouns add noun_key ubigint;
alter table nouns alter category type varchar using categories[1];
alter table nouns alter noun_key type ubigint using hash(noun);

-- A word of a list, in the singular or a regular plural.
create table listed_forms as
select distinct
    list,
    unnest([word, word || 's', regexp_replace(word, 'y$', 'ies')]) as form
from listed_words;

-- The macro singular needs this table, whose rows need the macros beside it.
create table irregular_plurals (plural varchar, singular varchar);
