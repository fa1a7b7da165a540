-- A quoted sentence.
select
    written(marked_text) as text,
    document
from report_sentences
order by number;
