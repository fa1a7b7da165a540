-- For each judged row, one sentence that it came from, after its document's first sentence.
with judged as (
    select min(extractions.sentence_id) as sentence_id
    from extractions
    inner join refinements using (label)
    inner join read_csv(getvariable('judged') || '/pairs.tsv', delim = '\t', quote = '') as pairs
        on extractions.instance = pairs.instance and refinements.class_label = pairs.label
    group by pairs.instance, pairs.label
    union
    select min(sentence_id) as sentence_id
    from relation_extractions
    inner join read_csv(getvariable('judged') || '/facts.tsv', delim = '\t', quote = '')
        using (relation, subject, object)
    group by relation, subject, object
),

wanted as (
    select distinct unnest([sentence_id, sentence_id - place + 1]) as sentence_id
    from tagged_sentences
    semi join judged using (sentence_id)
)

select
    documents.document_id as id,
    documents.title,
    string_agg(written(marked_text), e'\n\n' order by place) as text
from tagged_sentences
semi join wanted using (sentence_id)
inner join documents using (document_number)
group by documents.document_id, documents.title
order by md5(documents.document_id);
