-- A character that a look-up changes or drops: any in the usual ranges, or in a name on the page.
with characters as (
    select chr(codes.code::int) as form
    from range(9, 8304) as codes (code)
    union
    select unnest(string_split(lower(name), '')) as form
    from report_spellings
    where strlen(name) != length(name)
)

-- Unicode takes a stroke for no accent, but people type Walesa for Wałęsa all the same.
select
    form,
    translate(letters_of(form), 'łøđħı', 'lodhi') as plain
from characters
where plain != form and form = lower(form)
order by form;
