-- A uniform sample of each population, without the rows that were judged for training.
with fitted as (
    select
        name as instance,
        noun as label,
        subject
    from read_csv(
        [getvariable('judged') || '/readings.tsv.gz', getvariable('judged') || '/rows.tsv'],
        delim = '\t', quote = '', all_varchar = true, union_by_name = true
    )
),

counted as (
    select
        draw,
        count(*) as rows,
        count(distinct row(instance, subject, lower(last_word(label)))) as pairs
    from populations
    group by draw
),

drawn as (
    select populations.*
    from populations
    anti join fitted
        on
            populations.instance = fitted.instance
            and populations.label = fitted.label
            and populations.subject is not distinct from fitted.subject
    qualify
        row_number() over (
            partition by draw
            order by md5(concat_ws('|', getvariable('seed'), draw, instance, label, subject))
        ) <= size
),

sightings as (
    select
        drawn.*,
        extractions.sentence_id,
        extractions.score
    from drawn
    inner join refinements on drawn.label = refinements.class_label
    inner join
        extractions
        on drawn.instance = extractions.instance and refinements.label = extractions.label
    where drawn.subject is null
    union all
    select
        drawn.*,
        relation_extractions.sentence_id,
        relation_extractions.score
    from drawn
    inner join relation_extractions
        on
            drawn.instance = relation_extractions.object
            and drawn.subject = relation_extractions.subject
            and drawn.label = replace(relation_extractions.relation, 'chief executive', 'CEO')
    union all
    select
        drawn.*,
        null,
        -100
    from drawn
)

select distinct on (draw, label, subject, instance)
    draw,
    counted.rows,
    counted.pairs,
    label,
    subject,
    instance,
    scored_pairs.probability,
    documents.title,
    written(tagged_sentences.marked_text) as sentence
from sightings
inner join counted using (draw)
left join scored_pairs using (instance, label)
left join tagged_sentences using (sentence_id)
left join documents using (document_number)
order by draw asc, label asc, subject asc, instance asc, sightings.score desc, sentence asc;
