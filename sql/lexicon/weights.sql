-- A cue's weight in one model, copied into the file so that it explains itself.
select * exclude (amount)
from read_csv(getvariable('data') || '/weights.tsv', delim = '\t', quote = '', escape = '');
