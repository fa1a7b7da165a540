-- A word of one of the lists in etl/data/words.
-- Remembered, since it is the same for every file.
select distinct
    parse_filename(filename, true) as list,
    unnest(regexp_extract_all(regexp_replace(content, '#.*', '', 'g'), '\S+')) as word
from read_text(getvariable('data') || '/words/*.txt');
