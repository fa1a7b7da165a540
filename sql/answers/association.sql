-- Log-Dice: 14 + log2(2 f(xy) / (f(x) + f(y))), where x is the pattern and y a binding. Each
-- further variable is one more part. A word counts in any case, and several where they are a noun
-- phrase.
with parts as (
    select
        texts,
        frequency,
        unnest(list_filter(texts, lambda own: own is not null)) as part
    from bound
),

keyed as (
    select distinct
        part,
        if(contains(part, ' '), null, key_of(term_of(unmarked(part)))) as term_key
    from parts
),

word_counts as (
    select
        term_key,
        count(*) as occurrences
    from words
    -- DuckDB takes a list for one row, and so looks these up rather than counting every term.
    where term_key in (select unnest(list(keyed.term_key)) from keyed)
    group by term_key
),

phrase_counts as (
    select
        marked_text as part,
        count(*) as occurrences
    from phrases
    where
        marked_text in (
            select keyed.part from keyed
            where keyed.term_key is null
        )
    group by marked_text
),

sizes as (
    select
        parts.texts,
        count(*) as parts,
        sum(greatest(word_counts.occurrences, phrase_counts.occurrences, parts.frequency))
            as occurrences
    from parts
    inner join keyed using (part)
    left join word_counts using (term_key)
    left join phrase_counts using (part)
    group by parts.texts
)

select
    bound.texts,
    bound.frequency,
    14 + log2(
        (sizes.parts + 1) * bound.frequency / (sum(bound.frequency) over () + sizes.occurrences)
    ) as association
from bound
left join sizes using (texts);
