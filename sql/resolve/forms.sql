-- A noun phrase that is written more than once, without its article, and how often.
with occurrences as (
    select
        without_article(phrase_postings.marked_text) as bare,
        kind,
        strlen(phrase_postings.marked_text) - strlen(bare) as article_length,
        place_of(position) = length and article_length = 0 as is_initial
    from phrase_postings
    where rest = 0
)

select
    hash(bare) as marked_id,
    form_of(bare) as form,
    count(*)::int as total,
    total - tally(is_initial) as inside,
    tally(article_length = strlen('the ')) as with_article,
    tally(kind = kind_code('person')) as as_person,
    tally(kind = kind_code('organization')) as as_organization,
    tally(kind = kind_code('place')) as as_place
from occurrences
group by bare
having count(*) > 1;
