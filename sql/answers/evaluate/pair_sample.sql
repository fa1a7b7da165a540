-- The pairs that were `drawn`, without scores, and each with its clearest sentence.
with clearest as (
    select
        drawn.lot,
        arg_max(own.sentence_id, (own.score, own.text_hash)) as sentence_id
    from class_extractions((select list(asked.label) from drawn as asked)) as own
    inner join drawn on own.instance = drawn.instance and own.class_label = drawn.label
    group by drawn.lot
)

select
    drawn.instance,
    drawn.label,
    null::varchar as verdict,
    sentences.text as sentence,
    drawn.lot
from drawn
left join clearest using (lot)
left join sentences on clearest.sentence_id = sentences.sentence_id;
