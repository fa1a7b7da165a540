-- A noun that tells what sort of thing a name is. One thing has sorts of one family only.
-- Remembered, since it is the same for every file.
select
    unnest(string_split(nouns, ' ')) as noun,
    sort,
    family,
    kind
from read_csv(getvariable('data') || '/sorts.tsv', delim = '\t', quote = '', header = true);
