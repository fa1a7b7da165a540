create or replace temporary macro is_listed(term, name) as
term in (
    select listed_words.word from listed_words
    where listed_words.list = name
);

create or replace temporary macro is_capitalised(word) as regexp_matches(word, '^["“]?\p{Lu}');

create or replace temporary macro kind_code(name) as list_position(getvariable('kinds'), name);

create or replace temporary macro without_article(marked) as
case
    when starts_with(marked, 'the ') or starts_with(marked, 'The ') then substring(marked, 5)
    when starts_with(marked, 'a ') or starts_with(marked, 'A ') then substring(marked, 3)
    when starts_with(marked, 'an ') or starts_with(marked, 'An ') then substring(marked, 4)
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

-- "Company", "Board of Directors" and "Secretary of the Company" need their document.
create or replace temporary macro is_defined_term(name) as
is_capitalised(name)
and is_listed(lower(regexp_replace(name, '^Board of |^.* of the ', '')), 'defined_terms');

-- Guesses err together, so all those of one document count as one sentence.
create or replace temporary macro witness(guess, text_hash, document_number) as
if(guess is null, text_hash, hash(document_number));
