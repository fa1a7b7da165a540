-- Stored text has one space between words, with chr(31) before it where none was written.
-- Every pattern query binds this macro, and a constant binds faster than a call of chr.
create or replace macro written(marked) as
case
    when contains(marked, e'\x1f') then replace(replace(marked, e'\x1f ', ''), e'\x1f', '')
    else marked
end;

comment on function written is 'Internal: stored text as it was written.';

create or replace macro unmarked(marked) as replace(marked, chr(31), '');

comment on function unmarked is 'Internal: stored text with one space between all words.';

create or replace macro first_words(marked, n) as
list_aggregate(list_slice(string_split(marked, ' '), 1, n), 'string_agg', ' ');

comment on function first_words is 'Internal: the first n words of stored text.';

create or replace macro last_words(marked, n) as
list_aggregate(list_slice(string_split(marked, ' '), -n::int, -1), 'string_agg', ' ');

comment on function last_words is 'Internal: the last n words of stored text.';
