-- Spellings that differ in punctuation, spacing, number or a corporate designator are one
-- instance, shown in its commonest form. Case still parts "Turkey", "turkey" and "WHO".
create or replace temporary table spellings as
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
        union all by name
        select
            form,
            true as mention
        from name_spans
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

create or replace temporary table named_spans as
select
    name_spans.* exclude (form, is_whole_name, head_length, is_bare_name),
    spellings.instance,
    spellings.occurrences,
    spellings.letters,
    last_word(spellings.lemma) as head,
    not starts_with(spellings.key, 'c')
    and (name_spans.is_proper or is_capitalised(last_word(spellings.form))) as is_name,
    if(is_name, 'name', 'common noun') as shape,
    len(string_split(spellings.instance, ' ')) as words,
    -- One word for what sort of thing it is, by the whole corpus where that knows better.
    case
        when not is_name then coalesce(whole.categories[1], heads.categories[1], 'common')
        when 2 * spellings.as_person > spellings.occurrences then 'named person'
        when 2 * spellings.as_place > spellings.occurrences then 'named place'
        when 2 * spellings.as_organization > spellings.occurrences then 'named organization'
        when name_spans.is_quoted then 'named work'
        else 'named ' || coalesce(name_spans.kind, 'thing')
    end as sort,
    coalesce(whole.is_common or not is_name and whole.is_proper, false) as is_in_lexicon,
    if(is_name, [], coalesce(whole.categories, heads.categories, [])) as categories
from name_spans
inner join spellings on name_spans.form = spellings.form
left join nouns as whole on spellings.lemma = whole.noun
left join nouns as heads on last_word(spellings.lemma) = heads.noun;

drop table name_spans;
