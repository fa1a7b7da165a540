-- An acronym, and the one name that it most likely spells. A definition outweighs mere initials.
with acronyms as materialized (
    select
        *,
        replace(name, '.', '') as initials
    from name_keys
    where regexp_full_match(name, '(\p{Lu}\.?)+') and length(initials) between 2 and 7
),

candidates as (
    select
        acronyms.key_id,
        longer.key_id as target_id,
        longer.documents as weight,
        false as is_defined
    from (
        select * from name_keys
        where
            (contains(name, ' ') or contains(name, '-'))
            -- WWI does not spell World War II.
            and not regexp_matches(name, ' [IVX]{2,}$')
            and kind in ('organization', 'place')
    ) as longer
    inner join acronyms on initials_of(longer.name) = acronyms.initials
    union all
    select
        acronyms.key_id,
        keyed_forms.key_id as target_id,
        -- "HP" as a company is no rival of "high pressure".
        short_forms.documents * if(
            acronyms.kind in ('organization', 'place')
            and keyed_forms.organization_documents + keyed_forms.place_documents = 0,
            2, 10
        ) as weight,
        true as is_defined
    from keyed_forms
    inner join short_forms using (form)
    inner join acronyms on replace(short_forms.short_form, '.', '') = acronyms.initials
    where
        acronyms.key_id != keyed_forms.key_id
        and ends_with(acronyms.initials, regexp_extract(form, ' ([IVX]{2,})$', 1))
),

-- Once ten documents define an organization's acronym, a name that none gives for it is no rival.
rivals as (
    select
        key_id,
        target_id,
        bool_or(candidates.is_defined) as is_defined,
        sum(candidates.weight) as weight,
        coalesce(sum(candidates.weight) filter (candidates.is_defined), 0) as defined_weight
    from candidates
    group by key_id, target_id
    qualify
        defined_weight > 0 or sum(defined_weight) over (partition by key_id) < 100
        or key_id in (
            select acronyms.key_id from acronyms
            where acronyms.as_organization < 0.8 * acronyms.documents
        )
),

weighed as (
    select
        *,
        weight / sum(weight) over (partition by key_id) as share
    from rivals
)

select
    weighed.key_id,
    weighed.target_id,
    'acronym' as way,
    -- The shorter the acronym, the more things it may spell, and the commoner this one must be.
    if(
        targets.kind = acronyms.kind and acronyms.kind != 'thing'
        and (
            weighed.is_defined or acronyms.kind = 'place'
            or least(targets.documents, acronyms.documents)
            >= if(length(acronyms.initials) > 3, 1, 5)
        )
        and (targets.documents + 2) * case
            when length(acronyms.initials) = 2 then 2
            when acronyms.kind = 'place' then 15
            else 6
        end >= acronyms.documents,
        if(acronyms.kind = 'place' or length(acronyms.initials) > 3, 0, 0.5), 0.7
    ) as least_support
from name_keys as targets
inner join weighed on targets.key_id = weighed.target_id
inner join acronyms on weighed.key_id = acronyms.key_id
where
    weighed.share >= if(acronyms.kind = 'place' and targets.documents >= 100, 0.7, 0.8)
    and (
        weighed.is_defined
        or targets.kind = acronyms.kind and 20 * targets.documents >= acronyms.documents
    );
