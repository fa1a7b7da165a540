-- A word that a look-up takes for a plural, if it or its singular ends a name on the page.
with endings as (
    select distinct split_part(last_word(lower(name)), '-', -1) as word
    from report_spellings
),

singulars as (
    select distinct singular(word) as word from endings
),

forms as (
    select word as form from endings
    union
    select unnest(list_concat(regular_plurals(word), [word || 's'])) as form from singulars
    union
    select plural as form from irregular_plurals
    semi join singulars on irregular_plurals.singular = singulars.word
)

select
    form,
    singular(form) as plain
from forms
where plain != form
order by form;
