create or replace temporary macro is_listed(term, name) as
term in (
    select listed_words.word from listed_words
    where listed_words.list = name
);

create or replace temporary macro is_capitalised(word) as regexp_matches(word, '^["“]?\p{Lu}');

create or replace temporary macro kind_code(name) as list_position(getvariable('kinds'), name);

create or replace temporary macro without_article(marked) as
case
    when starts_with(marked, 'the ') or starts_with(marked, 'The ') then right(marked, -4)
    when starts_with(marked, 'a ') or starts_with(marked, 'A ') then right(marked, -2)
    when starts_with(marked, 'an ') or starts_with(marked, 'An ') then right(marked, -3)
    else marked
end;

create or replace temporary macro form_of(marked) as
if(
    regexp_matches(marked, '["“”,\x1f]'), trim(translate(written(marked), '"“”', ''), ', '), marked
);

create or replace temporary macro uncapitalised(words) as lower(words[1]) || words[2:];

-- Copies count as one source. So do the guesses of one document, since they err together.
create or replace temporary macro witness(guess, wording, document_number) as
if(guess is null, wording, -document_number);
