-- A written form, and the instance that it is a spelling or another name of. Their ids are hashes.
-- uses and documents are the form's. The other counts are the instance's.
with grouped as not materialized (
    select
        grouped_forms.* exclude (group_id),
        coalesce(moved_forms.group_id, grouped_forms.group_id) as group_id
    from grouped_forms
    left join moved_forms using (form)
),

-- Most forms are alone in their group.
accompanied as materialized (
    select * from grouped
    where group_id in (
        select own.group_id from grouped as own
        group by own.group_id
        having count(*) > 1
    )
),

sums as (
    select
        group_id,
        sum(columns('^(total|spans|mentions|as_.*|.*documents)$'))::int,
        max(other_kind) as other_kind,
        arg_min((form, key), (-claim, form)) as leader
    from accompanied
    group by group_id
),

renamed as (
    select distinct
        group_id,
        instance
    from moved_forms
),

counted as (
    select
        own.form,
        own.key_id,
        own.uses,
        own.documents,
        coalesce(renamed.instance, sums.leader[1], own.form) as instance,
        coalesce(sums.leader[1] = own.form, true) as leads,
        starts_with(coalesce(sums.leader[2], own.key), 'c') as is_common,
        greatest(coalesce(sums.total, own.total), coalesce(sums.spans, own.spans), 0)
            as occurrences,
        coalesce(sums.as_person, own.as_person) as as_person,
        coalesce(sums.as_organization, own.as_organization) as as_organization,
        coalesce(sums.as_place, own.as_place) as as_place,
        coalesce(sums.mentions, own.mentions, 0) as mentions,
        kind_of(
            coalesce(sums.documents, own.documents, 0),
            coalesce(sums.person_documents, own.person_documents),
            coalesce(sums.organization_documents, own.organization_documents),
            coalesce(sums.place_documents, own.place_documents),
            coalesce(sums.other_kind, own.other_kind)
        ) as kind
    from grouped as own
    left join sums using (group_id)
    left join renamed using (group_id)
)

select
    * exclude (as_person, as_organization, as_place, mentions, kind),
    hash(form) as form_id,
    hash(instance) as instance_id,
    case
        when 2 * as_person > occurrences then kind_code('person')
        when 2 * as_place > occurrences then kind_code('place')
        when 2 * as_organization > occurrences then kind_code('organization')
    end::utinyint as tagged_as,
    counted.mentions > 0 as is_mentioned,
    is_common and counted.kind in ('thing', 'work') as is_term,
    if(is_term, 'term', counted.kind) as kind,
    if(is_term or not is_mentioned, greatest(occurrences, counted.mentions), counted.mentions)
        as mentions
from counted;
