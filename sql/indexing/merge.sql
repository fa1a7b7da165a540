-- Sorts the runs from first_sentence to last_sentence into one.
set variable low = position_of(getvariable('first_sentence'), 0);
set variable high = position_of(getvariable('last_sentence') + 1, -1);

create or replace temporary table moved as
select
    term_key,
    left_text,
    position,
    right_text,
    shape
from word_postings
where position between getvariable('low') and getvariable('high');

delete from word_postings
where position between getvariable('low') and getvariable('high');

insert into word_postings
select * from moved
order by term_key, left_text, position;

create or replace temporary table moved as
select
    next_key,
    second_key,
    position,
    marked_text,
    shape
from phrase_postings
where position between getvariable('low') and getvariable('high');

delete from phrase_postings
where position between getvariable('low') and getvariable('high');

insert into phrase_postings
select * from moved
order by next_key, second_key, position;

create or replace temporary table moved as
select
    min(first_sentence) as first_sentence,
    max(last_sentence) as last_sentence,
    sum(words) as words
from posting_runs
where first_sentence between getvariable('first_sentence') and getvariable('last_sentence');

delete from posting_runs
where first_sentence between getvariable('first_sentence') and getvariable('last_sentence');

insert into posting_runs by name
select * from moved;

drop table moved;
