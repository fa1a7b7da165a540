-- Most runs of non-space text are one plain word, and need no tokenizer.
select
    case
        when regexp_full_match(text, '[A-Za-z]+') then [text]
        else split_words(text)
    end as words
from strings;
