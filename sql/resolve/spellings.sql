-- A written form, and the instance that it is a spelling or another name of.
-- uses and documents are the form's. The other counts are the instance's.
with grouped as materialized (
    select
        grouped_forms.* exclude (group_id),
        coalesce(moved_forms.group_id, grouped_forms.group_id) as group_id
    from grouped_forms
    left join moved_forms using (form)
),

counted as (
    select
        group_id,
        count(*) as size,
        greatest(sum(total), sum(spans), 0)::int as occurrences,
        sum(as_person)::int as as_person,
        sum(as_organization)::int as as_organization,
        sum(as_place)::int as as_place,
        coalesce(sum(mentions), 0)::bigint as mentions,
        kind_of(
            coalesce(sum(documents), 0), sum(person_documents), sum(organization_documents),
            sum(place_documents), max(other_kind)
        ) as kind
    from grouped
    group by group_id
),

joined as materialized (
    select
        grouped.form,
        grouped.key_id,
        grouped.key,
        grouped.claim,
        grouped.uses,
        grouped.documents,
        counted.*
    from grouped
    inner join counted using (group_id)
),

-- Most forms are alone in their group, and need no leader.
leaders as (
    select distinct on (group_id)
        group_id,
        form,
        key
    from joined
    where size > 1
    order by group_id asc, claim desc, form asc
),

renamed as (
    select distinct
        group_id,
        instance
    from moved_forms
)

select
    joined.* exclude (key, claim, size, group_id, mentions, kind),
    coalesce(renamed.instance, leaders.form, joined.form) as instance,
    coalesce(leaders.form = joined.form, true) as leads,
    coalesce(leaders.key, joined.key) as key,
    joined.mentions > 0 as is_mentioned,
    starts_with(coalesce(leaders.key, joined.key), 'c') and joined.kind in ('thing', 'work')
        as is_term,
    if(is_term, 'term', joined.kind) as kind,
    if(is_term or not is_mentioned, greatest(joined.occurrences, joined.mentions), joined.mentions)
        as mentions
from joined
left join leaders using (group_id)
left join renamed using (group_id);
