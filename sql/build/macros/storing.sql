-- Most names are written as their instance is, and a guess mostly ends in it. It is stored once.
create or replace temporary macro unless_same(alias, name) as if(alias = name, '', alias);

create or replace temporary macro short_guess(guess, name) as replace(guess, name, chr(31));

-- Half of the bits tell the sentences of one pair or fact apart.
create or replace temporary macro short_hash(text_hash) as (text_hash & 4294967295)::uinteger;
