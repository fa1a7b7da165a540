-- For each judged list, its possible labels. If none is right, the judge chose no noun.
select
    list(attachments.cues order by attachments.label_last) as options,
    list(place_of(attachments.label_last) = judged.label_word order by attachments.label_last)
        as is_right
from attachments
inner join sentences on sentence_of(attachments.label_last) = sentences.sentence_id
inner join read_csv(getvariable('judged') || '/attachments.tsv', delim = '\t', quote = '') as judged
    on
        md5(sentences.text)[:12] = judged.sentence_md5
        and attachments.pattern = judged.pattern
        and place_of(attachments.list_first) = judged.list_word
group by attachments.pattern, attachments.nearest_last;
