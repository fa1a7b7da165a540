-- A pair with one or two readings is about as right as they are.
select
    [cued.cues] as options,
    [judged.is_right] as is_right
from cued_readings as cued
inner join read_csv(getvariable('judged') || '/pairs.tsv', delim = '\t', quote = '') as judged
    on
        cued.instance = judged.instance
        and (cued.label = judged.label or ends_with(cued.label, ' ' || judged.label))
where not is_listed(judged.label, 'empty_nouns')
qualify count(distinct cued.sentence_id) over (partition by judged.instance, judged.label) <= 2;
