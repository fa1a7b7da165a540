-- How often each noun phrase is written, without its article. Most occur once and are left out.
create or replace temporary macro without_article(marked) as
case
    when starts_with(marked, 'the ') or starts_with(marked, 'The ') then substring(marked, 5)
    when starts_with(marked, 'a ') or starts_with(marked, 'A ') then substring(marked, 3)
    when starts_with(marked, 'an ') or starts_with(marked, 'An ') then substring(marked, 4)
    else marked
end;

create or replace temporary macro form_of(marked) as
if(regexp_matches(marked, '["“”,\x1f]'), trim(written(marked), '"“”,'), marked);

create or replace temporary table forms as
with occurrences as (
    select
        without_article(marked_text) as marked_text,
        kind,
        if(position % 1000 = length, marked_text = without_article(marked_text), false)
            as is_initial
    from phrase_postings
    where rest = 0
)

select
    marked_text,
    form_of(marked_text) as form,
    count(*)::int as total,
    count_if(not is_initial)::int as inside,
    count_if(kind = kind_code('person'))::int as as_person,
    count_if(kind = kind_code('organization'))::int as as_organization,
    count_if(kind = kind_code('place'))::int as as_place
from occurrences
group by marked_text
having count(*) > 1;
