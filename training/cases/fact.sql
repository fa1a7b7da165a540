select
    [fact_scores.cues] as options,
    [judged.is_right] as is_right
from fact_scores
inner join read_csv(getvariable('judged') || '/facts.tsv', delim = '\t', quote = '') as judged
    using (relation, subject, object);
