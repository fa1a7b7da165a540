-- An acronym and a name that it may spell, with that name's weight among its rivals.
-- A definition outweighs mere initials. Names that differ only in case, number, one letter or a
-- leading "U.S." are no rivals: each leads to the commonest of them.
with acronyms as materialized (
    select
        *,
        replace(name, '.', '') as initials
    from name_keys
    where regexp_full_match(name, '(\p{Lu}\.?)+s?') and length(initials) between 2 and 7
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

named as materialized (
    select
        rivals.*,
        name_keys.documents,
        name_keys.name,
        max(rivals.defined_weight) over (partition by rivals.key_id) > 0 as has_definition
    from name_keys
    inner join rivals on name_keys.key_id = rivals.target_id
),

cores as (
    select
        name,
        lookup_key(regexp_replace(name, '^(U\.?S\.?|United States) ', '')) as core
    from (
        select distinct name from named
        where has_definition
    )
),

compared as (
    select
        named.*,
        arg_max(cores.core, (named.weight, named.target_id)) over own as likeliest,
        coalesce(levenshtein(cores.core, likeliest) <= (length(likeliest) > 12)::int, false)
            as is_alike
    from named
    left join cores on named.has_definition and named.name = cores.name
    window own as (partition by named.key_id)
)

select
    key_id,
    target_id as spelling_id,
    case
        when is_alike
            then arg_max(target_id, (is_defined, documents, target_id)) filter (is_alike) over own
        else target_id
    end as target_id,
    is_defined,
    weight,
    defined_weight // 10 as definitions
from compared
window own as (partition by key_id);
