-- The pairs that were `drawn`, without scores, and each with its clearest sentence.
with clearest as (
    select
        drawn.lot,
        arg_max(extractions.sentence_id, (extractions.score, extractions.text_hash)) as sentence_id
    from drawn
    inner join refinements on drawn.label = refinements.class_label
    inner join
        extractions
        on drawn.instance = extractions.instance and refinements.label = extractions.label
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
