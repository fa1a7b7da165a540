-- A written form, and the instance that it is a spelling of.
-- Spellings that differ in punctuation, spacing, number or a corporate designator are one
-- instance, shown in its commonest form. Case still parts "Turkey", "turkey" and "WHO".
with counted as (
    select
        form,
        sum(total)::int as total,
        sum(inside)::int as inside,
        sum(as_person)::int as as_person,
        sum(as_organization)::int as as_organization,
        sum(as_place)::int as as_place,
        count(mention) as mentions
    from (
        select * from forms
        where
            total >= getvariable('least_clustered')
            or form in (select name_spans.form from name_spans)
            or form in (select name_mentions.name from name_mentions)
        union all by name
        select
            form,
            true as mention
        from name_spans
        union all by name
        select distinct name as form from name_mentions
    )
    group by form
),

bare as (
    select
        *,
        regexp_replace(
            regexp_replace(form, '^The (\p{Lu})', '\1'),
            '(.{2}),? (& )?(Inc|Incorporated|Corp|Co|Ltd|Limited|LLC|LLP|L\.P|(?i:plc)|'
            || 'AG|GmbH|S\.?A|N\.?V|S\.p\.A)\.?$',
            '\1'
        ) as undesignated,
        regexp_replace(undesignated, '(.{2}) (Company|Corporation)$', '\1') as shortest
    from counted
),

-- The East India Company is not East India.
chosen as (
    select
        bare.*,
        if(
            other.as_person + other.as_place > other.as_organization or other.form = 'The',
            bare.undesignated, bare.shortest
        ) as name
    from bare
    left join counted as other on bare.shortest = other.form
),

numbered as (
    select
        * exclude (undesignated, shortest),
        if(is_capitalised(last_word(name)), name, singular(name)) as lemma
    from chosen
),

keyed as materialized (
    select
        *,
        case
            when regexp_full_match(name, '(\p{Lu}\.?){1,5}') then 'A'
            when regexp_matches(name, '^\S*\p{Lu}') then 'N'
            else 'c'
        end || letters_of(lemma) as key
    from numbered
),

merged as (
    select
        key,
        arg_min(form, (-greatest(inside, mentions), length(form), form)) as instance,
        lower(min(lemma)) as lemma,
        greatest(sum(total), sum(mentions))::int as occurrences,
        sum(as_person)::int as as_person,
        sum(as_organization)::int as as_organization,
        sum(as_place)::int as as_place
    from keyed
    group by key
)

select
    keyed.form,
    merged.*,
    hash(letters_of(merged.instance)) as letters
from keyed
inner join merged using (key);
