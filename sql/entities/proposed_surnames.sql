-- A surname that stands alone, and the one person that nearly all its bearers' documents are about.
-- Skipped if personal_names is empty.
with proposed_people as (
    select
        key_id,
        min(target_id) as target_id
    from proposed_people
    group by key_id
),

bearers as (
    select
        strip_accents(personal_names.surname) as surname,
        coalesce(proposed_people.target_id, personal_names.key_id) as target_id,
        sum(personal_names.documents) as documents
    from personal_names
    left join proposed_people using (key_id)
    where not ends_with(personal_names.middle, 'of')
    group by all
),

called as (
    select
        strip_accents(short_forms.short_form) as surname,
        keyed_forms.key_id as target_id,
        sum(short_forms.documents) as documents
    from keyed_forms
    inner join short_forms using (form)
    group by all
),

best as (
    select
        surname,
        arg_max(target_id, (weight, target_id)) as target_id,
        max(weight) / sum(weight) as share,
        max(weight, 2) as weights,
        arg_max(documents, (weight, target_id)) as documents,
        arg_max(calls, (weight, target_id)) as calls
    from (
        select
            bearers.*,
            coalesce(called.documents, 0) as calls,
            bearers.documents + 3 * calls as weight
        from bearers
        left join called using (surname, target_id)
    )
    group by surname
),

given_names as (
    select
        strip_accents(given) as surname,
        sum(documents) as documents
    from personal_names
    group by all
),

proposed as materialized (
    select
        name_keys.key_id,
        best.target_id,
        best.calls,
        if(best.documents >= greatest(5, 2 * name_keys.documents), 0.6, 0.75) as least_support
    from best
    inner join name_keys on best.surname = strip_accents(name_keys.name)
    left join given_names using (surname)
    where
        name_keys.as_person >= 0.8 * name_keys.documents
        and best.share >= 0.7 and coalesce(best.weights[1] >= 6 * best.weights[2], true)
        and best.documents > 3 * coalesce(given_names.documents, 0)
        and if(best.documents >= 30, 4, 1) * best.documents >= name_keys.documents
),

wanted as (
    select * from keyed_forms
    where key_id in (select unnest([proposed.key_id, proposed.target_id]) from proposed)
),

used as materialized (
    select
        wanted.key_id,
        document_forms.document_number
    from document_forms
    inner join wanted using (form)
),

-- A document that left the surname unresolved beside the full name means someone else by it.
-- Those that call the person so must be as many.
denied as (
    select key_id from used
    inner join proposed using (key_id)
    where (target_id, document_number) in (from used)
    group by key_id
    having count(*) > any_value(proposed.calls)
)

select
    key_id,
    target_id,
    'surname' as way,
    least_support
from proposed
anti join denied using (key_id);
