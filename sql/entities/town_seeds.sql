-- A document that first names a town with its state, where towns of several states have that name.
-- All countries are one home, as a town may have passed from one to another.
-- Skipped if stated_sorts is empty.
with towns as materialized (
    select
        instance,
        count(*) as statements
    from stated_sorts
    where sort = 'town'
    group by instance
),

regions as materialized (
    select
        spellings.form,
        instance as region,
        usual_sorts.sort = 'country' as is_country,
        -- "London, New York" is mostly a list.
        4 * coalesce(towns.statements, 0) > usual_sorts.documents as is_town_too
    from spellings
    inner join usual_sorts using (instance)
    left join towns using (instance)
    where
        (usual_sorts.sort in ('state', 'country') or usual_sorts.noun = 'province')
        and usual_sorts.documents > 1
),

named as (
    select
        name_mentions.sentence_id,
        name_mentions.first,
        name_mentions.last,
        regions.region,
        regions.is_country
    from name_mentions
    inner join regions on name_mentions.name = regions.form
    where name_mentions.way <= 2 and not regions.is_town_too
),

after_commas as (
    select
        position_of(sentence_id, named.first - 2) as opening,
        named.region,
        named.is_country
    from tagged_sentences
    inner join named using (sentence_id)
    where
        tagged_sentences.tags[named.first - 1] = tag_letter(',')
        and not regexp_matches(
            substring(tagged_sentences.tags, named.last + 1, 2),
            format(
                '^{}?[{}{}{}]',
                tag_letter(','), tag_letter('CC'), tag_letter('NNP'), tag_letter('NNPS')
            )
        )
),

found as (
    select
        document_forms.form,
        document_forms.document_number,
        after_commas.region,
        after_commas.is_country,
        false as opens
    from document_forms
    inner join after_commas using (opening)
    where document_forms.kind = kind_code('place')
    union all
    select
        split_part(documents.title, ', ', 1) as form,
        documents.document_number,
        regions.region,
        regions.is_country,
        true as opens
    from documents
    inner join regions on split_part(documents.title, ', ', 2) = regions.form
),

placed as materialized (
    select
        spellings.instance,
        spellings.documents,
        found.*
    from spellings
    inner join found using (form)
),

countries as materialized (
    select
        instance as region,
        placed.region as country
    from placed
    where is_country
    group by instance, placed.region
    qualify count(*) > 1 or 4 * count(*) >= max(count(*)) over (partition by instance)
),

placed_towns as materialized (
    select * from placed
    where
        instance in (
            select towns.instance from towns
            inner join usual_sorts using (instance)
            where 4 * towns.statements >= usual_sorts.documents
        )
        and instance not in (select regions.region from regions)
    qualify opens or count(*) over (partition by instance, region) > 1
),

-- "Portland, United States" does not say which Portland. Nor does a state of no known country.
vague as (
    select
        placed_towns.instance,
        countries.country as region
    from placed_towns
    inner join countries using (region)
    where not placed_towns.is_country
    union all
    select
        instance,
        region
    from placed_towns
    qualify
        not is_country and bool_or(is_country) over (partition by instance)
        and region not in (select countries.region from countries)
),

counted as (
    select
        *,
        if(is_country, 'abroad', 'in ' || region) as sense,
        count(*) over (partition by instance, sense, is_vague) as seeds
    from (
        select
            *,
            (instance, region) in (from vague) as is_vague
        from placed_towns
    )
),

-- Munich is in Germany more often than in West Germany, which is then no other home.
homed as (
    select * from counted
    qualify
        not is_vague
        and (not is_country or seeds = max(seeds) over (partition by instance, sense))
)

select distinct on (instance, document_number)
    instance,
    sense,
    document_number,
    'land' as family,
    'town' as sort,
    region as noun,
    'place' as kind,
    opens
from homed
qualify
    min(sense) over (partition by instance) != max(sense) over (partition by instance)
    -- Or else the best known of the towns is one whose state nobody gives.
    and 40 * max(seeds) over (partition by instance) >= max(documents) over (partition by instance)
order by instance asc, document_number asc, opens desc, sense asc, region asc;
