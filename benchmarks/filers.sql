-- A filer and a relation that its text tells, and whether the default facts have it.
with labelled as (
    select * from read_csv(getvariable('labelled'), delim = '\t', quote = '')
),

found as (
    select
        regexp_replace(documents.title, ' (10-K|8-K).*$', '') as filer,
        relation,
        letters_of(subject) as subject,
        letters_of(object) as object
    from relation_evidence
    semi join facts using (relation, subject, object)
    inner join documents using (source, document_id)
)

select
    labelled.*,
    md5_number(labelled.filer) % 3 = 0 as is_set_aside,
    count(found.object) > 0 as has_fact,
    count(found.object) filter (contains(letters_of(labelled.objects), found.object[:6])) > 0
        as has_labelled_object
from labelled
left join found
    on
        labelled.filer = found.filer and labelled.relation = found.relation
        -- Titles are in capitals, with a shortened designator and sometimes a state.
        and starts_with(found.subject, letters_of(
            regexp_replace(
                labelled.filer, '(?i),? (inc|corp|co|ltd|group|holdings)\b.*| corporation', ''
            )
        ))
group by all
order by labelled.relation, labelled.filer;
