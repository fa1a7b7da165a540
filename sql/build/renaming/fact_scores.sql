-- A fact about a touched name. It has the best score of the facts that its evidence comes from.
with best as (
    select
        own.relation,
        own.subject,
        own.object,
        unnest(max({
            'probability': scored.probability,
            'model': scored.model,
            'form': scored.form,
            'amounts': scored.amounts
        }))
    from relation_extractions as own
    inner join old_fact_scores as scored
        on
            own.relation = scored.relation
            and own.old_subject = scored.subject
            and own.old_object = scored.object
    group by own.relation, own.subject, own.object
)

select
    *,
    coalesce(subject_sense, subjects.entity_id) as subject_id,
    coalesce(object_sense, objects.entity_id) as object_id
from counted_facts
inner join best using (relation, subject, object)
left join main_entities as subjects on subject = subjects.instance
left join main_entities as objects on object = objects.instance;
