-- A uniform sample of the default rows that no weight was fitted on, with a sentence each.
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
    select * from class_instances
    anti join judged using (instance, label)
    order by md5(concat_ws('|', getvariable('seed'), instance, label))
    limit getvariable('pairs')
),

fresh_facts as (
    select * from facts
    anti join judged_facts on least(subject, object) = one and greatest(subject, object) = other
    order by md5(concat_ws('|', getvariable('seed'), relation, subject, object))
    limit getvariable('facts')
)

select distinct on (fresh_pairs.instance, fresh_pairs.label)
    'pairs' as kind,
    fresh_pairs.instance || ' => ' || fresh_pairs.label as claim,
    documents.title,
    evidence.sentence
from fresh_pairs
inner join refinements on fresh_pairs.label = refinements.class_label
inner join evidence
    on fresh_pairs.instance = evidence.instance and refinements.label = evidence.label
inner join documents using (source, document_id)
union all
select distinct on (relation, subject, object)
    'facts' as kind,
    fresh_facts.wording as claim,
    documents.title,
    relation_evidence.sentence
from fresh_facts
inner join relation_evidence using (relation, subject, object)
inner join documents using (source, document_id);
