select
    [concat_ws('|', cued_facts.cues, cued_facts.word_cues)] as options,
    [judged.is_right] as is_right
from cued_facts
inner join read_csv(getvariable('judged') || '/facts.tsv', delim = '\t', quote = '') as judged
    using (relation, subject, object);
