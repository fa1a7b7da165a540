-- An attribute that the text gives an instance in one way, and how often.
-- "The population of France", "its population", "the country's population", "Paris, its capital".
with short_mentions as (
    select
        position_of(sentence_id, last) as position,
        name
    from name_mentions
    where way > 0
),

matched as materialized (
    select
        attribute_matches.pattern,
        attribute_matches.position,
        attribute_matches.attribute as wording,
        coalesce(short_mentions.name, written(without_article(attribute_matches.owner))) as form
    from attribute_matches
    left join short_mentions using (position)
    where regexp_full_match(attribute_matches.attribute, '[a-z]{2,}( [a-z]{2,}){0,3}')
),

-- "The population is" speaks of the document's topic.
unowned as (
    select * from matched
    where form is null and pattern != 'its A'
),

owned as materialized (
    select
        matched.pattern as template,
        matched.wording,
        spellings.instance
    from matched
    inner join spellings on hash(matched.form) = spellings.form_id
    union all
    select
        unowned.pattern as template,
        unowned.wording,
        document_topics.instance
    from tagged_sentences
    inner join unowned on tagged_sentences.sentence_id = sentence_of(unowned.position)
    inner join document_topics using (document_number)
    union all
    select
        'a fact' as template,
        relation as wording,
        subject as instance
    from relation_extractions
    where not is_verb and not is_twin and regexp_full_match(relation, '[a-z]{2,}( [a-z]{2,}){0,3}')
),

wordings as (
    select
        wording,
        singular(last_words(wording, 2)) as ending
    from (select distinct wording from owned)
),

-- "Total population" is population, but "official language" is a term.
cleaned as (
    select
        wording,
        case
            when ending in (select nouns.noun from nouns) then ending
            when is_listed(split_part(ending, ' ', 1), 'empty_modifiers') then last_word(ending)
            else ending
        end as attribute
    from wordings
    where
        last_word(ending) in (
            select nouns.noun from nouns
            where nouns.is_common
        )
        and not is_listed(last_word(ending), 'non_attributes')
)

select
    owned.instance,
    cleaned.attribute,
    owned.template,
    count(*) as frequency
from owned
inner join cleaned using (wording)
group by all
order by owned.instance;
