-- Log-Dice: 14 + log2(2 f(xy) / (f(x) + f(y))), where x is the pattern and y a binding. Each
-- further variable is one more part. A part occurs wherever its words stand in a row, in any case.
with recursive parts as (
    select
        texts,
        frequency,
        unnest(list_filter(texts, lambda own: own is not null)) as part
    from bound
),

spelled as materialized (
    select
        part,
        list_transform(string_split(unmarked(part), ' '), lambda word: term_of(word)) as terms
    from (select distinct parts.part from parts)
),

-- A run is the first words of a part. A step makes it one word longer, by a pair of terms.
steps as materialized (
    select distinct
        key_of(terms[place]) as term_key,
        place = 2 as is_first,
        hash(key_of(terms[place]), terms[place - 1]) as pair,
        hash(terms[:place - 1]) as shorter_run,
        hash(terms[:place]) as run
    from (
        select
            terms,
            unnest(range(2, len(terms) + 1)) as place
        from spelled
    )
),

-- DuckDB takes a list for one row, and so looks these up rather than reading every term.
hits as materialized (
    select
        position,
        hash(term_key, split_part(left_text, ' ', 1)) as pair
    from words
    where
        term_key in (select unnest(list(distinct steps.term_key)) from steps)
        and pair in (select steps.pair from steps)
),

runs as (
    select
        steps.run,
        hits.position
    from hits
    inner join steps using (pair)
    where steps.is_first
    union all
    select
        steps.run,
        hits.position
    from hits
    inner join runs on hits.position = runs.position + 1
    inner join steps on hits.pair = steps.pair and runs.run = steps.shorter_run
),

run_counts as (
    select
        run,
        count(*) as occurrences
    from runs
    group by run
),

word_counts as (
    select
        term_key,
        count(*) as occurrences
    from words
    where term_key in (select unnest(list(key_of(terms[1])) filter (len(terms) = 1)) from spelled)
    group by term_key
),

sizes as (
    select
        parts.texts,
        count(*) as parts,
        sum(greatest(coalesce(run_counts.occurrences, word_counts.occurrences), parts.frequency))
            as occurrences
    from parts
    inner join spelled using (part)
    left join run_counts on hash(spelled.terms) = run_counts.run
    left join word_counts on key_of(array_to_string(spelled.terms, ' ')) = word_counts.term_key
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
