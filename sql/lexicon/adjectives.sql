-- An adjective of WordNet, in lower case.
-- Remembered, since it is the same for every file.
select
    lower(adjective) as adjective,
    bool_or(adjective = lower(adjective)) as is_common
from read_csv(getvariable('data') || '/wordnet_adjectives.tsv.gz', delim = '\t', quote = '')
group by all;
