-- Most runs of non-space text are plain words, numbers and marks. They are spared the tokenizer,
-- which is slow to warm to each letter beyond ASCII.
with normal as (select plain_letters(text) as text from strings)

select
    case
        when regexp_full_match(text, '\pL+|[0-9]+') then [text]
        when
            regexp_full_match(text, '(\pL+|[0-9]+)[,.;:)"]')
            and not regexp_full_match(text, abbreviation_pattern())
            then [text[:-2], text[-1]]
        when regexp_full_match(text, '[("“]*\pL+([-–—/]\pL+)*([,;:)"”]+\.?)?')
            then regexp_extract_all(text, '[^-–—/("“,;:)”.]+|.')
        when regexp_full_match(text, '\pL+[''’]s') then [text[:-3], text[-2:]]
        when regexp_full_match(text, '[-–0-9.,:/;()"%$]+')
            then regexp_extract_all(text, '[0-9]+(?:[.,:/][0-9]+)*|\.\.+|--+|.')
        else split_words(text)
    end as words
from normal;
