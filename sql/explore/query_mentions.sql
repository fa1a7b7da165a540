-- An attribute that search queries ask of an instance in one way, and how often.
-- What is left of a query beside an instance is an attribute, and the small words around the two
-- are its template: "what is the A of I".
-- Skipped if imported_queries is empty.
with split as (
    select
        frequency,
        regexp_extract_all(replace(lower(query), '''s ', ' ''s '), '[\pL\pN'']+') as words
    from imported_queries
),

runs as (
    select
        split.*,
        starts.i,
        starts.i + sizes.n - 1 as j,
        letters_of(array_to_string(words[starts.i:starts.i + sizes.n - 1], '')) as letters
    from split
    cross join unnest(range(1, len(words) + 1)) as starts (i)
    inner join range(1, 5) as sizes (n) on starts.i + sizes.n - 1 <= len(words)
    where len(words) between 2 and 12
),

members as (
    select distinct
        instance,
        letters_of(instance) as letters
    from class_members
    where exists (from imported_queries) and not is_listed(lower(instance), 'query_words')
),

small_words as (
    select list(word) as query_words from listed_words
    where list = 'query_words'
),

sides as (
    select
        members.instance,
        runs.frequency,
        words[:i - 1] || ['I'] || words[j + 1:] as slots,
        list_transform(
            slots,
            lambda word: if(word = 'I' or list_contains(query_words, word), word, 'A')
        ) as marks,
        regexp_replace(array_to_string(marks, ' '), 'A( A){1,2}', 'A') as template,
        array_to_string(list_where(slots, list_transform(marks, lambda mark: mark = 'A')), ' ')
            as wording
    from runs
    inner join members using (letters)
    cross join small_words
    qualify j - i = max(j - i) over (partition by words)
)

select
    instance,
    singular(wording) as attribute,
    'query: ' || template as template,
    sum(frequency) as frequency
from sides
where regexp_full_match(template, '[^A]*A[^A]*') and not regexp_matches(wording, '\d')
group by all;
