-- A written form, and a key that is the same for any punctuation, spacing, number or corporate
-- designator. Case still parts "Turkey", "turkey" and "WHO". So a key starts with A for an acronym,
-- W for a name that is one plain word, N for any other name, and c for a common noun.
with seen as (
    select
        form,
        count(is_span)::int as spans,
        coalesce(sum(in_full), 0)::int as in_full,
        coalesce(sum(mentions), 0)::int as mentions,
        count(mentions)::int as documents,
        tally(kind = kind_code('person')) as person_documents,
        tally(kind = kind_code('organization')) as organization_documents,
        tally(kind = kind_code('place')) as place_documents,
        greatest(
            kind_vote('work', tally(kind = kind_code('work'))),
            kind_vote('group', tally(kind = kind_code('group'))),
            kind_vote('thing', tally(kind = kind_code('thing') or kind > kind_code('group')))
        ) as other_kind
    from (
        select
            form,
            true as is_span
        from recased_spans
        union all by name
        select * exclude (document_number, opening) from document_forms
    )
    group by form
),

-- In a large corpus a name that stands once, and in no pair or fact, is mostly the tagger's slip.
wanted as materialized (
    select * from seen
    where spans > 0 or mentions > 1 or getvariable('least_clustered') < 5
),

phrased as (
    select
        form,
        sum(total)::int as total,
        sum(inside)::int as inside,
        sum(with_article)::int as with_article,
        sum(as_person)::int as as_person,
        sum(as_organization)::int as as_organization,
        sum(as_place)::int as as_place
    from forms
    where total >= getvariable('least_clustered') or form in (select wanted.form from wanted)
    group by form
),

-- "French President Macron" is a phrase, but names nobody besides Macron.
titled as (
    select form from (
        select
            form,
            string_split(form, ' ') as words,
            unnest(range(1, len(words))) as place
        from phrased
        anti join wanted using (form)
        where is_capitalised(last_word(form))
    )
    where
        lower(words[place]) in (
            select nouns.noun from nouns
            where list_contains(nouns.categories, 'person')
        )
        and array_to_string(words[place + 1:], ' ') in (
            select seen.form from seen
            where 4 * seen.person_documents > seen.documents
        )
),

counted as materialized (
    select * from wanted
    full join phrased using (form)
    where form not in (from titled)
),

bare as (
    select
        *,
        if(
            (starts_with(form, 'the ') or starts_with(form, 'The '))
            and regexp_matches(form, '^... \p{Lu}'), form[5:], form
        ) as without_article,
        without_designator(without_article) as undesignated,
        case
            when contains(undesignated, ' C')
                then regexp_replace(undesignated, '(.{2}) C(?i:ompany|orporation)$', '\1')
            else undesignated
        end as shortest
    from counted
),

-- The East India Company is not East India.
others as (
    select form from counted
    where as_person + as_place > as_organization or form = 'The'
),

-- Nor is Edgar Rice Burroughs, Inc. a man.
people as (
    select form from counted
    where contains(form, ' ') and 4 * person_documents > 3 * documents
),

named as (
    select
        bare.* exclude (without_article, undesignated, shortest),
        case
            when people.form is not null then bare.without_article
            when others.form is not null then bare.undesignated
            else bare.shortest
        end as name,
        if(is_capitalised(last_word(name)), null, name) as common_noun
    from bare
    left join others on bare.shortest = others.form
    left join people on bare.undesignated = people.form
),

keyed as (
    select
        * exclude (common_noun),
        case
            when
                not contains(name, ' ') and length(replace(name, '.', '')) <= 5
                and regexp_full_match(name, '(\p{Lu}\.?)+') then 'A'
            when
                regexp_full_match(name, '[^\pL\pN ]*\p{Lu}([\p{Ll}''’‘ʻ]+|\p{Lu}+)[^\pL\pN]*')
                then 'W'
            when regexp_matches(name, '^\S*\p{Lu}') then 'N'
            else 'c'
        end || letters_of(coalesce(singular(common_noun), name)) as key
    from named
)

select
    *,
    hash(key) as key_id
from keyed
-- "%", "one" and the end of "let's" name nothing, where "It" may be a film.
where
    strlen(rtrim(key, '+#')) > 1 and form not in ('a', 'an', 'the', 'A', 'An', 'The', '''s')
    and form not in (
        select listed_words.word from listed_words
        where listed_words.list in ('deictics', 'pronouns')
    );
