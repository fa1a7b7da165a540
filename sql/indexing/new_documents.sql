-- A very long document comes as a row for each of its parts.
insert into documents by name
select
    * exclude (sentence_count, word_count),
    sum(sentence_count) as sentence_count,
    sum(word_count) as word_count
from new_rows
group by all
order by document_number;
