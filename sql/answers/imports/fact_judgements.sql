-- The new verdicts on facts are placed after the stored ones.
create or replace temporary table new_verdicts as
select
    * exclude (verdict),
    is_right(verdict) as is_right,
    (select coalesce(max(stored.place), 0) from fact_judgements as stored)
    + row_number() over (order by line) as place
from given_facts;

insert into fact_judgements by name
select
    name as relation,
    if(is_reversed, object, subject) as subject,
    if(is_reversed, subject, object) as object,
    is_right,
    place,
    form,
    other_names
from new_verdicts;
