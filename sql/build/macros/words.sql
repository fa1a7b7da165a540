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
if(regexp_matches(marked, '["“”,\x1f]'), trim(written(marked), '"“”,'), marked);

create or replace temporary macro is_form_of(term, name) as
term in (
    select listed_forms.form from listed_forms
    where listed_forms.list = name
);

create or replace temporary macro trigger_of(pattern) as replace(pattern, ', apart', '');

create or replace temporary macro uncapitalised(words) as lower(words[1]) || words[2:];

-- "Company", "Board of Directors" and "Secretary of the Company" need their document.
create or replace temporary macro is_defined_term(name) as
is_capitalised(name)
and is_listed(lower(regexp_replace(name, '^Board of |^.* of the ', '')), 'defined_terms');

-- The same for a copy of the words round a reading's ends, whatever its numbers and punctuation.
create or replace temporary macro wording_key(one, other) as
(key_of(regexp_replace(lower(concat(one, other)), '[^a-z]+', '', 'g')) >> 33)::int;

-- Copies count as one source. So do the guesses of one document, since they err together.
create or replace temporary macro witness(guess, wording, document_number) as
if(guess is null, wording, -document_number);
