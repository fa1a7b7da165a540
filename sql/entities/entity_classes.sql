-- A pair of the default answer, under the entity that most of its evidence is about.
with votes as (
    select
        extractions.instance,
        refinements.class_label as label,
        namesakes.entity_id,
        count(*) as votes
    from extractions
    semi join namesakes as shared on extractions.instance = shared.instance
    inner join refinements on extractions.label = refinements.label
    left join namesakes
        on
            extractions.instance = namesakes.instance
            and extractions.document_number = namesakes.document_number
    group by all
),

elected as (
    select distinct on (instance, label) * from votes
    order by instance asc, label asc, votes desc, entity_id asc nulls first
)

select
    coalesce(elected.entity_id, main_entities.entity_id, id_of(class_instances.instance))
        as entity_id,
    label,
    max(class_instances.probability) as probability,
    sum(class_instances.frequency) as frequency
from class_instances
left join elected using (instance, label)
left join main_entities on hash(class_instances.instance) = main_entities.instance_id
group by all
order by entity_id;
