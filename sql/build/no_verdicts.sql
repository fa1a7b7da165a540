-- Stands in for the file's own macro while there is no verdict to match.
create or replace temporary macro pairs_judged() as table
    select * from judgements
    where false;
