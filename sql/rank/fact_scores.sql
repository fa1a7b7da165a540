-- A fact, its probability, and the entities that most of its evidence is about.
select
    shipped_facts.* exclude (
        is_borrowed, own_relation, own_subject, own_object, subject_sense, object_sense
    ) replace (coalesce(refitted_facts.probability, shipped_facts.probability) as probability),
    coalesce(shipped_facts.subject_sense, subjects.entity_id) as subject_id,
    coalesce(shipped_facts.object_sense, objects.entity_id) as object_id
from shipped_facts
left join refitted_facts using (relation, subject, object)
left join main_entities as subjects on hash(subject) = subjects.instance_id
left join main_entities as objects on hash(object) = objects.instance_id
order by relation, subject, object;
