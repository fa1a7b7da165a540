-- The pair and the fact that the overview shows. One that is not quite sure explains more.
select
    (select arg_max(number, (probability < 0.965, worth)) from report_pairs) as pair,
    (select arg_max(number, (not is_echo, worth)) from report_facts) as fact;
