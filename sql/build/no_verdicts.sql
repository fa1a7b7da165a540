-- These stand in for the file's own macro and view while there is no verdict to match.
create or replace temporary macro pairs_judged() as table
    select * from judgements
    where false;

create or replace temporary view scored_pairs as
select
    instance,
    label,
    probability,
    frequency,
    false as is_judged
from pair_scores;
