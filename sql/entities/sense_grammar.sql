-- A shared name in a document, a sense, and how well the words beside the name suit that sense.
-- Rivers follow "the" and films a quote, as the documents that state a sense show over all names.
-- Skipped if sense_seeds is empty.
with beside as materialized (
    select
        instance,
        document_number,
        size,
        unnest([
            '<' || case
                when words[first] in ('"' || chr(31), '“' || chr(31)) then '"'
                when first = 1 then ''
                when
                    tag_of(tags[first - 1]) in ('IN', 'TO', 'DT', '``')
                    then lower(unmarked(words[first - 1]))
                else tag_of(tags[first - 1])
            end,
            '>' || coalesce(tag_of(tags[last + 1]), '')
        ]) as sign
    from (
        select
            shared_places.*,
            tagged_sentences.tags,
            string_split(tagged_sentences.marked_text, ' ') as words
        from tagged_sentences
        inner join shared_places using (sentence_id)
    )
),

counted as (
    select
        sense_seeds.family,
        beside.sign,
        count(*) as times
    from beside
    inner join sense_seeds using (instance, document_number)
    group by all
),

families as (
    select
        family,
        sum(times) as times
    from counted
    group by family
),

signs as (
    select
        sign,
        sum(times) / sum(sum(times)) over () as share
    from counted
    group by sign
),

weighed as (
    select
        family,
        sign,
        ln((coalesce(counted.times, 0) / signs.share + 200) / (families.times + 200))::decimal(8, 3)
            as weight
    from signs
    cross join families
    left join counted using (family, sign)
),

borne as (
    select distinct
        instance,
        sense,
        family
    from sense_seeds
)

select
    instance,
    beside.document_number,
    borne.sense,
    sum(weighed.weight) / sqrt(any_value(beside.size)) as weight
from beside
inner join borne using (instance)
inner join weighed using (family, sign)
group by all;
