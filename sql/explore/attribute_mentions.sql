-- An attribute that the text gives an instance in one way, and how often.
-- "The population of France", "France's population", and "its population" in France's article.
with owned as (
    select
        attribute_matches.pattern,
        lower(written(attribute_matches.attribute)) as wording,
        coalesce(spellings.instance, document_topics.instance) as instance
    from attribute_matches
    left join spellings on written(without_article(attribute_matches.owner)) = spellings.form
    left join tagged_sentences
        on
            attribute_matches.owner is null
            and attribute_matches.sentence_id = tagged_sentences.sentence_id
    left join document_topics on tagged_sentences.document_number = document_topics.document_number
    where regexp_full_match(attribute_matches.attribute, '[a-z]{2,}( [a-z]{2,}){0,3}')
),

counted as (
    select
        *,
        count(*) as frequency
    from owned
    where instance is not null
    group by all
),

-- "Total population" is population, but "official language" is a term.
wordings as (
    select
        wording,
        singular(regexp_extract(wording, '(\S+ )?\S+$')) as ending
    from (select distinct wording from counted)
),

cleaned as (
    select
        wordings.wording,
        case
            when wordings.ending in (select nouns.noun from nouns) then wordings.ending
            when
                is_listed(split_part(wordings.ending, ' ', 1), 'empty_modifiers')
                then last_word(wordings.ending)
            else wordings.ending
        end as attribute
    from wordings
)

select
    counted.instance,
    cleaned.attribute,
    counted.pattern as template,
    sum(counted.frequency) as frequency
from counted
inner join cleaned using (wording)
where
    last_word(
        cleaned.attribute) in (
        select nouns.noun from nouns
        where nouns.is_common
    )
group by all;
