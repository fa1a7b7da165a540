-- A person's name that may be another: without its middle names or "Jr.", or transliterated.
-- Skipped if personal_names is empty.
with counted as materialized (
    select
        *,
        count(*) over (partition by surname) as of_surname,
        count(*) over (partition by given) / (count(*) over () + 1000) as given_share,
        -- How many people would have this name by chance.
        given_share * of_surname as chance
    from personal_names
),

people as materialized (
    select
        *,
        initials_of(middle) as initials
    from counted
    where of_surname > 1 and not regexp_matches(middle, '(^| )\p{Ll}')
    qualify count(*) over (partition by given, surname) > 1
),

branches as (
    select
        given,
        surname,
        initials,
        suffix,
        sum(documents) as documents,
        arg_max(key_id, (documents, name)) as key_id,
        arg_max(middle, (documents, name)) as middle,
        any_value(chance) as chance
    from people
    group by all
),

same_initials as (
    select
        people.key_id,
        branches.key_id as target_id,
        people.chance
    from people
    inner join branches using (given, surname, initials, suffix)
    where
        people.key_id != branches.key_id
        and (ends_with(people.middle, '.') or ends_with(branches.middle, '.'))
),

fuller as (
    select
        *,
        documents / sum(documents) over (partition by given, surname) as share
    from branches
    where initials != '' or suffix != ''
),

plain as (
    select
        if(is_rarer, fuller.key_id, own.key_id) as key_id,
        if(is_rarer, own.key_id, fuller.key_id) as target_id,
        own.chance
    from branches as own
    inner join fuller using (given, surname),
        lateral (select fuller.documents <= own.documents as is_rarer)
    where
        own.initials = '' and own.suffix = '' and fuller.share >= 0.85
        and case
            when fuller.suffix != '' then fuller.suffix = 'Jr' and not is_rarer
            when ends_with(fuller.middle, '.') then true
            else fuller.documents <= greatest(own.documents / 3, 1)
        end
),

-- "J. S. Bach" is the only Bach of any note whose names begin so.
lettered as (
    select
        *,
        initials_of(given || ' ' || middle) as letters,
        regexp_full_match(given || ' ' || middle, '(\pL\. ?)+') as is_initials
    from counted
    where middle != '' and suffix = '' and of_surname > 1
),

spelled_out as (
    select
        key_id,
        arg_max(key_id, (documents, name)) filter (not is_initials) over alike as target_id,
        max(documents) filter (not is_initials) over alike
        / sum(documents) filter (not is_initials) over alike as share,
        is_initials
    from lettered
    window alike as (partition by surname, letters)
),

sounded as (
    select
        *,
        skeleton_of(name) as skeleton
    from counted
    where
        middle = '' and suffix = '' and length(given) > 2 and length(surname) > 4
        and given_share < 0.003 and chance < 0.05
),

transliterated as (
    select
        key_id,
        first_value(key_id) over alike as target_id,
        first_value(name) over alike as target,
        name,
        surname
    from sounded
    window alike as (partition by skeleton order by documents desc, name desc)
),

titled as (
    select * from personal_names
    where middle != '' and is_listed(lower(given), 'styles_of_address') and is_capitalised(middle)
)

select
    key_id,
    target_id,
    'initials' as way,
    if(chance < 0.1, 0, 0.5) as least_support
from (
    select * from same_initials
    union all
    select * from plain
)
union all
select
    key_id,
    target_id,
    'initials' as way,
    0.3 as least_support
from spelled_out
where is_initials and share >= 0.85
union all
select
    key_id,
    target_id,
    'spelling' as way,
    if(respelled(name) = respelled(target) and length(surname) > 5, 0, 0.5) as least_support
from transliterated
where key_id != target_id and levenshtein(respelled(name), respelled(target)) <= 1
union all
-- The tagger took "Ayatollah" or "Rabbi" for a part of the name.
select
    titled.key_id,
    personal_names.key_id as target_id,
    'title' as way,
    0 as least_support
from personal_names
inner join titled on personal_names.name = titled.name[length(titled.given) + 2:]
where personal_names.documents >= titled.documents;
