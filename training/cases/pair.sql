select
    [concat_ws('|', cued_pairs.cues, cued_pairs.word_cue)] as options,
    [judged.is_right] as is_right
from cued_pairs
inner join read_csv(getvariable('judged') || '/pairs.tsv', delim = '\t', quote = '') as judged
    using (instance, label);
