-- The entities that share an entity's name, and how much of it the page leaves out.
with namesake_groups as (
    select
        entities.name,
        list_sort(list(report_entities.number) filter (report_entities.number is not null))
            as numbers,
        count(*) as count
    from entities
    semi join report_entities as shown on entities.name = shown.name
    left join report_entities on entities.entity_id = report_entities.entity_id
    group by entities.name
    having count(*) > 1
),

cut_pairs as (
    select
        entity_id,
        count(*) as count
    from entity_classes
    anti join report_pairs using (entity_id, label)
    semi join report_entities using (entity_id)
    group by entity_id
),

cut_ends as (
    select unnest(list_distinct([subject_id, object_id])) as entity_id
    from report_placed_facts
    anti join report_facts using (relation, subject, object)
    where not is_echo
),

cut_facts as (
    select
        entity_id,
        count(*) as count
    from cut_ends
    group by entity_id
)

select
    list_filter(coalesce(namesake_groups.numbers, []), lambda other: other != number) as namesakes,
    coalesce(namesake_groups.count - 1, 0) as namesake_count,
    coalesce(cut_pairs.count, 0) as pairs_left_out,
    coalesce(cut_facts.count, 0) as facts_left_out
from report_entities
left join namesake_groups using (name)
left join cut_pairs using (entity_id)
left join cut_facts using (entity_id)
order by number;
