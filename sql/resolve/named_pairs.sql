-- A reading of a pair, with its instance.
select
    pair_readings.* exclude (span),
    named_spans.instance,
    named_spans.first_word,
    named_spans.last_word,
    named_spans.alias,
    named_spans.sort,
    named_spans.guess,
    named_spans.is_pointer and not named_spans.is_nationality as is_pointer,
    named_spans.last_word < pair_readings.label_word as instance_is_left,
    reading_score(names_score, label_score, said_score, is_own) as score
from named_spans
inner join pair_readings using (sentence_id, span, is_own);
