-- A template in which an attribute meets a class's members, and its share of those meetings.
with mentions as (
    select
        *,
        starts_with(template, 'query') as is_query
    from (
        select * from attribute_mentions
        union all by name
        select * from query_mentions
    )
),

-- A label that is rare for an instance may be another sense of it, with other attributes.
-- Such members are heard only where a class has few others.
senses as (
    select
        label,
        instance,
        4 * frequency >= max(frequency) over (partition by instance) as is_usual
    from class_instances
),

members as (
    select *
    from senses
    where instance in (select mentions.instance from mentions)
    qualify is_usual or count_if(is_usual) over (partition by label) < 3
),

met as (
    select
        members.label,
        mentions.*
    from mentions
    inner join members using (instance)
),

coverage as (
    select
        label,
        attribute,
        is_query,
        count(distinct instance) as members
    from met
    group by all
    having count(distinct instance) >= 2
)

select
    * exclude (times),
    times / sum(times) over (partition by label, attribute, is_query) as share
from (
    select
        label,
        attribute,
        is_query,
        template,
        count(*) as times
    from met
    group by all
) as by_template
inner join coverage using (label, attribute, is_query);
