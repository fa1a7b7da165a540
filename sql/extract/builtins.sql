-- The patterns and weights that come with suchas, copied into the file so that it explains itself.
delete from builtin_patterns;

insert into builtin_patterns by name
select *
from read_csv(getvariable('data') || '/patterns.tsv', delim = '\t', quote = '', escape = '');

delete from weights;

insert into weights by name
select *
from read_csv(getvariable('data') || '/weights.tsv', delim = '\t', quote = '', escape = '');
