select
    [pair_scores.cues] as options,
    [judged.is_right] as is_right
from pair_scores
inner join read_csv(getvariable('judged') || '/pairs.tsv', delim = '\t', quote = '') as judged
    using (instance, label);
