-- Most names are written as their instance is, and a guess mostly ends in it. It is stored once.
create or replace temporary macro unless_same(alias, name) as if(alias = name, '', alias);

create or replace temporary macro short_guess(guess, name) as replace(guess, name, chr(31));
