-- The tables that wait follow a name that has been merged, and lose the rows of what is gone.
create or replace temporary table successors as
select
    known_names.name as instance,
    min(found_entities.name) as successor
from found_entities
inner join known_names using (entity_id)
where
    known_names.role = 'full'
    and known_names.name not in (select instances.instance from instances)
group by known_names.name;

insert into computed_clusters by name
select distinct on (successor)
    computed_clusters.cluster_id,
    successors.successor as instance,
    computed_clusters.vector
from computed_clusters
inner join successors using (instance)
where successor not in (select own.instance from computed_clusters as own)
order by successor, computed_clusters.instance;

delete from computed_clusters
where instance not in (select instances.instance from instances);

merge into attribute_mentions
using (
    select
        successors.successor as instance,
        own.attribute,
        own.template,
        sum(own.frequency) as frequency
    from attribute_mentions as own
    inner join successors using (instance)
    group by all
) as moved
    on
        attribute_mentions.instance = moved.instance
        and attribute_mentions.attribute = moved.attribute
        and attribute_mentions.template = moved.template
when matched then update set frequency = attribute_mentions.frequency + moved.frequency
when not matched then insert values (instance, attribute, template, frequency);

delete from attribute_mentions
where instance in (select successors.instance from successors);

insert into listings by name
with moved as materialized (
    select distinct
        listings.list_id,
        successors.successor as instance
    from listings
    inner join successors using (instance)
)

select * from moved
except
select * from listings
semi join moved using (list_id);

delete from listings
where instance in (select successors.instance from successors);

delete from refitted_pairs
where instance in (select successors.instance from successors);

create or replace temporary table present_labels as
select label from labels
union
select label from pairs_judged();

delete from class_links
where label not in (from present_labels) or parent not in (from present_labels);

delete from class_attributes
where label not in (from present_labels);

delete from relation_synonyms
where
    relation not in (select relations.relation from relations)
    or synonym not in (select relations.relation from relations);
