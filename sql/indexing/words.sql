-- Most runs of non-space text are plain words, numbers and marks. They are spared the tokenizer.
select
    case
        when regexp_full_match(text, '[A-Za-z]+|[0-9]+') then [text]
        when
            regexp_full_match(text, '([A-Za-z]+|[0-9]+)[,.;:)"]')
            and not regexp_full_match(text, replace(abbreviation_pattern(), '\pL', '[A-Za-z]'))
            then [text[:-2], text[-1]]
        when regexp_full_match(text, '[("“]*[A-Za-z]+([-–—/][A-Za-z]+)*([,;:)"”]+\.?)?')
            then regexp_extract_all(text, '[^-–—/("“,;:)”.]+|.')
        when regexp_full_match(text, '[A-Za-z]+[''’]s') then [text[:-3], text[-2:]]
        when regexp_full_match(text, '[-–0-9.,:/;()"%$]+')
            then regexp_extract_all(text, '[0-9]+(?:[.,:/][0-9]+)*|\.\.+|--+|.')
        else split_words(text)
    end as words
from strings;
