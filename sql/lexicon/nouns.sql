-- A noun of WordNet, with its fields of meaning.
-- Remembered, since it is the same for every file.
select
    noun,
    senses,
    is_common,
    is_proper,
    stays_whole,
    string_split(categories, ' ') as categories,
    string_split(plurals, ' ') as plurals
from read_csv(
    getvariable('data') || '/wordnet_nouns.tsv.gz',
    delim = '\t', quote = '', header = true, auto_detect = false,
    columns = {
        'noun': 'varchar', 'senses': 'int', 'is_common': 'bool', 'is_proper': 'bool',
        'stays_whole': 'bool', 'categories': 'varchar', 'plurals': 'varchar'
    }
);
