-- A pattern that comes with suchas, copied into the file so that it explains itself.
select *
from read_csv(getvariable('data') || '/patterns.tsv', delim = '\t', quote = '', escape = '');
