-- An adjective and the one place that it names. "Korean" and "Congolese" name two, so are left out.
-- Remembered, since it is the same for every file.
select * from read_csv(getvariable('data') || '/nationalities.tsv', delim = '\t', header = true);
