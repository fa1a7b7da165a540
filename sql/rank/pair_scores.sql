-- A pair and its probability.
select
    label,
    instance,
    frequency,
    [unpack(tenths(columns(* exclude (instance, label, frequency))))] as amounts,
    probability_of(amounts, 'pair') as probability
from cued_pairs
order by label, instance;
