-- A fact with one or two readings is about as right as they are. Its counts are cues too.
with readings as (
    select
        cued_verbs.cues,
        cued_verbs.word_cues,
        judged.is_right,
        count(distinct text_hash) over same_fact as frequency,
        count(distinct document_number) over same_fact as documents
    from cued_verbs
    inner join
        read_csv(getvariable('judged') || '/verb_facts.tsv', delim = '\t', quote = '') as judged
        using (relation, subject, object)
    window same_fact as (partition by relation, subject, object)
    qualify row_number() over (same_fact order by hash(text_hash, cued_verbs.cues)) = 1
)

select
    [
        concat_ws(
            '|', cues, word_cues,
            at_least(frequency, [2, 3, 5], 'in # or more sentences'),
            at_least(least(documents, frequency), [2], 'in # or more documents')
        )
    ] as options,
    [is_right] as is_right
from readings;
