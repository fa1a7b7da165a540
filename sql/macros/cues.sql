create or replace macro line_of_cue(rank, weight) as
case when rank <= 5 and abs(weight) >= 0.2 then rank else 0 end;

comment on function line_of_cue is
'Internal: in why, each of the weightiest cues has a line, and the rest share one.';

create or replace macro cues_named(cues) as
case when len(cues) = 1 then cues[1] else len(cues) || ' smaller cues together' end;

comment on function cues_named is 'Internal: the words for the cues that share a line of why.';
