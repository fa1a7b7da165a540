-- Every pair and fact, with one of its sentences, and whether a model has seen it.
create or replace temporary table seen as
select
    coalesce(subject, '') as subject,
    noun,
    name
from
    read_csv(
        [getvariable('judged') || '/readings.tsv.gz', getvariable('judged') || '/rows.tsv'],
        delim = '\t', quote = '', all_varchar = true, union_by_name = true
    )
union
select * from taught;

create or replace temporary table witnessed as
with evidence as (
    select
        'pairs' as kind,
        '' as subject,
        pair_scores.label as noun,
        pair_scores.instance as name,
        pair_scores.instance || ' => ' || pair_scores.label as claim,
        pair_scores.probability,
        pair_scores.probability >= default_probability() as is_default,
        pair_scores.frequency,
        extractions.sentence_id,
        extractions.text_hash,
        extractions.guess
    from extractions
    inner join refinements on extractions.label = refinements.label
    inner join pair_scores
        on
            extractions.instance = pair_scores.instance
            and refinements.class_label = pair_scores.label
    union all
    select
        'facts' as kind,
        subject,
        relation as noun,
        object as name,
        wording_of(relation, subject, object, fact_scores.form, fact_scores.is_former) as claim,
        fact_scores.probability,
        fact_scores.probability >= default_fact_probability() as is_default,
        fact_scores.frequency,
        relation_extractions.sentence_id,
        relation_extractions.text_hash,
        relation_extractions.guess
    from relation_extractions
    inner join fact_scores using (relation, subject, object)
)

select distinct on (kind, subject, noun, name) * from evidence
order by hash(text_hash, getvariable('seed'));

-- Whether that sentence is set aside is a matter of chance, so these are a uniform sample.
create or replace temporary table fresh as
select
    witnessed.*,
    md5(concat_ws('|', getvariable('seed'), witnessed.claim)) as lot
from witnessed
anti join seen using (subject, noun, name)
where witnessed.sentence_id in (
    select tagged_sentences.sentence_id from tagged_sentences
    inner join documents using (document_number)
    where is_set_aside(documents.document_id)
);
