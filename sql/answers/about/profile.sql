-- An entity's title, kind, other names and namesakes, with `own_classes` and `own_facts`.
with entity as (
    select * from entities
    where entity_id = $id
),

counted_classes as (
    select
        class_label as label,
        count(distinct text_hash) as frequency
    from class_extractions((select list(own_classes.label) from own_classes))
    where $is_cut::boolean and instance = $name and document_number in (from chosen_documents)
    group by all
),

items as (
    select
        unnest(['title', 'kind']) as section,
        unnest([title, kind]) as detail,
        unnest([mentions, null]) as frequency
    from entity
    union all by name
    select
        'name' as section,
        name as detail,
        mentions as frequency,
        mentions as weight
    from entity_names
    where entity_id = $id and $name not in (name, trim(name, '.'))
    union all by name
    select
        'namesake' as section,
        title as detail,
        mentions as frequency,
        mentions as weight
    from entities
    where entity_id in (select unnest($namesakes::bigint[]))
    union all by name
    select
        'class' as section,
        label as detail,
        own_classes.instance as subject,
        own_classes.score as probability,
        coalesce(counted_classes.frequency, own_classes.frequency) as frequency,
        combined_score(
            own_classes.score, coalesce(counted_classes.frequency, own_classes.frequency), false
        ) as weight
    from own_classes
    left join counted_classes using (label)
    where not $is_cut::boolean or counted_classes.frequency is not null
    union all by name
    select * from own_facts
)

select
    section,
    detail,
    relation,
    subject,
    object,
    frequency,
    probability,
    first_year,
    last_year,
    is_former
from items
qualify
    $most::bigint is null
    or $most::bigint >= row_number() over (partition by section order by weight desc, detail asc)
order by
    list_position(['title', 'kind', 'name', 'namesake', 'class', 'fact'], section) asc,
    weight desc, detail asc;
