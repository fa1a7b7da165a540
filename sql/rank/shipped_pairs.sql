-- A pair and its probability by the weights that come with suchas.
-- Streamed, as only a refit reads it more than once.
select
    label,
    instance,
    frequency,
    [unpack(tenths(columns(* exclude (instance, label, frequency))))] as amounts,
    shipped_probability(amounts, 'pair') as probability
from cued_pairs;
