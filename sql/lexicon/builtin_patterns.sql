-- A pattern that comes with suchas, copied into the file so that it explains itself.
-- Remembered, since it is the same for every file.
select *
from read_csv(getvariable('data') || '/patterns.tsv', delim = '\t', quote = '', escape = '');
