-- What a noun adds to an attribute's log odds, for one kind of member or for 'any'.
-- A weight 'by coverage' is multiplied by that sign: most countries have a capital, few towns.
-- Remembered, since it is the same for every file.
select *
from read_csv(
    getvariable('data') || '/attribute_weights.tsv',
    delim = '\t', quote = '', header = true, auto_detect = false,
    columns = { 'noun': 'varchar', 'kind': 'varchar', 'weight': 'double' }
);
