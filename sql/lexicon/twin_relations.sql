-- A relation, and the one that says the same from the other end: "founded" and "founder".
-- Remembered, since it is the same for every file.
select
    unnest([verb, noun]) as relation,
    unnest([true, false]) as is_verb,
    unnest([noun, verb]) as twin
from read_csv(getvariable('data') || '/agent_nouns.tsv', delim = '\t', header = true);
