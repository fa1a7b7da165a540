-- page_starts holds pairs: a sentence's place, and the page on which it and those after it start.
create or replace macro page_of(metadata, place) as
case
    when contains(metadata::varchar, '"page_layout"')
        then list_last(list_filter(
            try_cast(json_extract(metadata, '$.page_starts') as integer[][]),
            lambda turn: turn[1] <= place
        ))[2]
end;

comment on function page_of is
'The page of a PDF on which a sentence starts, from its document''s metadata and its place.';
