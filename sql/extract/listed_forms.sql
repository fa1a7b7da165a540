-- A word of a list, in the singular or a regular plural.
select distinct
    list,
    unnest([word, word || 's', regexp_replace(word, 'y$', 'ies')]) as form
from listed_words;
