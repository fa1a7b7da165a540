create or replace macro at_least(amount, steps, what) as
list_transform(list_filter(steps, lambda step: amount >= step), lambda step: replace(what, '#', step::varchar));

comment on macro at_least is 'Internal: a cue for each step that an amount reaches.';
