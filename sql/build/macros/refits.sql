create or replace temporary macro shipped_probability(amounts, name) as
chance(list_dot_product(amounts::double[], (
    select list(shipped_weights.weight::double order by shipped_weights.place) from shipped_weights
    where shipped_weights.model = name
)) / 10);

create or replace temporary macro trait(what, name) as
'your verdicts on ' || what || ' "' || name || '"';

-- Some texts have many bad terms, and others many bad abbreviations.
create or replace temporary macro shape_of(name) as
case
    when name = lower(name) then if(contains(name, ' '), 'a term of several words', 'a common word')
    when contains(name, ' ') then 'a name of several words'
    else if(name = upper(name), 'an abbreviation', 'a name of one word')
end;
