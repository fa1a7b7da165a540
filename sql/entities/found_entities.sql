-- An entity of the text: a name that is mentioned or an instance of a pair or a fact, in its main
-- sense, or a namesake of one.
with moved as (
    select
        instance,
        sum(mentions)::bigint as mentions
    from document_titles
    group by instance
),

main_senses as (
    select * from titled_senses
    where is_main
),

used as (select distinct instance_id from used_names),

mains as materialized (
    select
        instance as name,
        coalesce(whole_names.title, main_senses.title, instance) as title,
        used.instance_id is not null
        or spellings.occurrences >= getvariable('least_clustered') as is_instance,
        coalesce(main_senses.kind, spellings.kind) as kind,
        spellings.mentions - coalesce(moved.mentions, 0) as mentions,
        true as is_main
    from spellings
    left join used using (instance_id)
    left join moved using (instance)
    left join whole_names using (instance)
    left join main_senses using (instance)
    where spellings.leads and (used.instance_id is not null or spellings.is_mentioned)
),

others as materialized (
    select
        title,
        min(name) as name,
        coalesce(min(kind), 'thing') as kind,
        sum(mentions)::bigint as mentions
    from document_titles
    group by title
),

named_instances as (
    select name from mains
    semi join others using (name)
    where is_instance
),

taken_titles as (
    select title from mains
    semi join others using (title)
),

joined as (
    select mains.* replace (mains.mentions + coalesce(others.mentions, 0) as mentions)
    from mains
    left join others using (title)
    union all by name
    select
        *,
        name in (from named_instances) as is_instance,
        title = name as is_main
    from others
    where title not in (from taken_titles)
),

numbered as materialized (
    select
        *,
        id_of(title) as own_id
    from joined
),

clashes as (
    select
        own_id,
        title,
        row_number() over (partition by own_id order by title) - 1 as later
    from numbered
    where own_id in (
        select own.own_id from numbered as own
        group by own.own_id
        having count(*) > 1
    )
)

select
    numbered.* exclude (own_id, title),
    nullif(title, name) as other_title,
    own_id + coalesce(clashes.later, 0) as entity_id
from numbered
left join clashes using (own_id, title)
order by entity_id;
