-- Most runs of non-space text are plain words and marks. They are spared the tokenizer, which is
-- slow to warm to each letter beyond ASCII.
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
        else split_words(text)
    end as words
from normal;
