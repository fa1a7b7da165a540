create or replace temporary macro cue(holds, name) as if(holds, name, null);

create or replace temporary macro has_a_chance(names, label, said) as
joint_score(names, label, said) >= -1.2;

create or replace temporary macro has_capital(text) as text != lower(text);

create or replace temporary macro is_form_of(term, name) as
term in (
    select listed_forms.form from listed_forms
    where listed_forms.list = name
);

-- The same for a copy of the words round a reading's ends, whatever its numbers and punctuation.
create or replace temporary macro wording_key(one, other) as
((3 * one::bigint + coalesce(other, 0)) % 2147483648)::int;

create or replace temporary macro text_key(marked_text) as (key_of(marked_text) >> 32)::uinteger;
