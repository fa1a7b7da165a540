-- The facts that were `drawn`, without scores, and each with its clearest sentence.
with clearest as (
    select
        drawn.lot,
        arg_max(
            own.sentence_id,
            (own.first_word is not null and own.subject_word is not null, own.score, own.text_hash)
        ) as sentence_id
    from relation_extractions as own
    inner join drawn using (relation, subject, object)
    group by drawn.lot
)

select
    drawn.relation,
    drawn.subject,
    drawn.object,
    wording_of(drawn.relation, drawn.subject, drawn.object, drawn.form, drawn.is_former) as wording,
    null::varchar as verdict,
    sentences.text as sentence,
    drawn.lot
from drawn
left join clearest using (lot)
left join sentences on clearest.sentence_id = sentences.sentence_id;
