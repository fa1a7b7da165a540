-- A noun phrase that is written more than once, without its article, and how often.
with occurrences as (
    select
        without_article(marked_text) as marked_text,
        kind,
        starts_with(marked_text, 'the ') or starts_with(marked_text, 'The ') as has_article,
        if(place_of(position) = length, marked_text = without_article(marked_text), false)
            as is_initial
    from phrase_postings
    where rest = 0
)

select
    marked_text,
    form_of(marked_text) as form,
    count(*)::int as total,
    count_if(not is_initial)::int as inside,
    count_if(has_article)::int as with_article,
    count_if(kind = kind_code('person'))::int as as_person,
    count_if(kind = kind_code('organization'))::int as as_organization,
    count_if(kind = kind_code('place'))::int as as_place
from occurrences
group by marked_text
having count(*) > 1;
