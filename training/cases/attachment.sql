-- For each judged list, its possible labels. If none is right, the judge chose no noun.
select
    list(attachments.cues order by attachments.label_last) as options,
    list(attachments.label_last % 1000 = judged.label_word order by attachments.label_last)
        as is_right
from attachments
inner join sentences on attachments.label_last // 1000 = sentences.sentence_id
inner join read_csv(getvariable('judged') || '/attachments.tsv', delim = '\t', quote = '') as judged
    on
        md5(sentences.text)[:12] = judged.sentence_md5
        and attachments.pattern = judged.pattern
        and attachments.list_first % 1000 = judged.list_word
group by attachments.pattern, attachments.nearest_last;
