-- A fact, and the entities that most of its evidence is about.
with votes as (
    select
        own.relation,
        own.subject,
        own.object,
        subjects.entity_id as subject_id,
        objects.entity_id as object_id,
        count(*) as votes
    from relation_extractions as own
    left join namesakes as subjects
        on own.subject = subjects.instance and own.document_number = subjects.document_number
    left join namesakes as objects
        on own.object = objects.instance and own.document_number = objects.document_number
    group by all
),

elected as (
    select
        relation,
        subject,
        object,
        min((-votes, coalesce(subject_id, 0), coalesce(object_id, 0))) as best
    from votes
    group by all
)

select
    elected.relation,
    elected.subject,
    elected.object,
    coalesce(nullif(elected.best[2], 0), subjects.entity_id) as subject_id,
    coalesce(nullif(elected.best[3], 0), objects.entity_id) as object_id
from elected
left join main_entities as subjects on elected.subject = subjects.instance
left join main_entities as objects on elected.object = objects.instance
order by elected.relation;
