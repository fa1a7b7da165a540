create or replace macro is_right(verdict) as
case
    when lower(verdict) in ('right', 'correct', 'good', 'yes', 'y', 'true', '1', '1.0') then true
    when lower(verdict) in ('wrong', 'incorrect', 'bad', 'no', 'n', 'false', '0', '0.0') then false
end;

comment on function is_right is 'Internal: a verdict as people write it, as true or false.';
