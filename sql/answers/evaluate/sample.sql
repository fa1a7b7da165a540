-- A uniform sample in shuffled order, without scores, and with each pair's clearest sentence.
with drawn as (
    select
        instance,
        label,
        md5(concat_ws(chr(31), $seed::bigint, instance, label)) as lot
    from chosen
    where $labels::varchar[] is null or list_contains($labels::varchar[], label)
    order by lot
    limit $size
),

clearest as (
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
    sentences.text as sentence
from drawn
left join clearest using (lot)
left join sentences on clearest.sentence_id = sentences.sentence_id
order by drawn.lot;
