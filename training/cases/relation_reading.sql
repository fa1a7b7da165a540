select
    [cued_relations.cues] as options,
    [judged.is_right] as is_right
from cued_relations
inner join read_csv(getvariable('judged') || '/facts.tsv', delim = '\t', quote = '') as judged
    using (relation, subject, object)
qualify
    count(distinct cued_relations.sentence_id) over (partition by relation, subject, object) <= 2;
