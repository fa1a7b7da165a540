-- A span that may be a pointer or a verb. Only these outlast the pairs' steps.
select * from spans
where tags in ('VBN', 'VBD', 'DT NN') or strlen(marked_text) <= 3;
