-- A uniform sample of the rows that no weight was fitted on, each with one of its sentences.
-- Without a least probability, they are rows of the default answers.
with judged as (
    select * from read_csv(
        getvariable('judged') || '/*s.tsv', delim = '\t', quote = '', union_by_name = true
    )
),

judged_facts as (
    select distinct
        least(subject, object) as one,
        greatest(subject, object) as other
    from judged
),

fresh_pairs as (
    select * from scored_pairs
    anti join judged using (instance, label)
    where probability >= coalesce(getvariable('least'), default_probability())
    order by md5(concat_ws('|', getvariable('seed'), instance, label))
    limit getvariable('pairs')
),

fresh_facts as (
    select * from fact_scores
    anti join judged_facts on least(subject, object) = one and greatest(subject, object) = other
    where probability >= coalesce(getvariable('least'), default_fact_probability())
    order by md5(concat_ws('|', getvariable('seed'), relation, subject, object))
    limit getvariable('facts')
),

claims as (
    select distinct on (fresh_pairs.instance, fresh_pairs.label)
        'pairs' as judged_in,
        concat_ws(e'\t', fresh_pairs.instance, fresh_pairs.label) as cells,
        fresh_pairs.instance || ' => ' || fresh_pairs.label as claim,
        extractions.sentence_id,
        extractions.guess
    from fresh_pairs
    inner join refinements on fresh_pairs.label = refinements.class_label
    inner join extractions
        on fresh_pairs.instance = extractions.instance and refinements.label = extractions.label
    union all
    select distinct on (relation, subject, object)
        if(fresh_facts.form in ('active', 'passive'), 'verb_facts', 'facts') as judged_in,
        concat_ws(e'\t', relation, subject, object) as cells,
        wording_of(relation, subject, object, fresh_facts.form, fresh_facts.is_former) as claim,
        relation_extractions.sentence_id,
        relation_extractions.guess
    from fresh_facts
    inner join relation_extractions using (relation, subject, object)
)

-- A guess can be checked only with the sentences before it.
select
    claims.judged_in,
    claims.cells,
    claims.claim,
    documents.title,
    written(own.marked_text) as sentence,
    right(string_agg(written(earlier.marked_text), ' ' order by earlier.place), 260) as context
from claims
inner join tagged_sentences as own on claims.sentence_id = own.sentence_id
inner join documents on own.document_number = documents.document_number
left join tagged_sentences as earlier
    on
        own.document_number = earlier.document_number
        and own.place - earlier.place between 1 and 3
        and regexp_matches(claims.guess, '"(?i:he|she|it|they|his|her|its|their|him|the .*)" is')
group by all;
