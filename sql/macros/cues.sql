create or replace macro at_least(amount, steps, what) as
list_transform(list_filter(steps, lambda step: amount >= step), lambda step: replace(what, '#', step::varchar));

comment on macro at_least is 'Internal: a cue for each step that an amount reaches.';

create or replace macro is_right(verdict) as
case
    when lower(verdict) in ('right', 'correct', 'good', 'yes', 'y', 'true', '1', '1.0') then true
    when lower(verdict) in ('wrong', 'incorrect', 'bad', 'no', 'n', 'false', '0', '0.0') then false
end;

comment on macro is_right is 'Internal: a verdict as people write it, as true or false.';
