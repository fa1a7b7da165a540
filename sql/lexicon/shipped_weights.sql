-- A cue's weight in one model, as it comes with suchas.
select * exclude (amount) replace (weight::decimal(8, 3) as weight)
from read_csv(getvariable('data') || '/weights.tsv', delim = '\t', quote = '', escape = '');
