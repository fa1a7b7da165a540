-- A person's name of several words, in its parts.
with parsed as (
    select
        key_id,
        name,
        documents,
        regexp_extract(name, '(?:,? (Jr|Sr|I{2,3}|IV)\.?)$', 1) as suffix,
        string_split(
            trim(
                replace(
                    replace(regexp_replace(name, ',? (Jr|Sr|I{2,3}|IV)\.?$', ''), '. ', '.'),
                    '.', '. '
                )
            ),
            ' '
        ) as words
    from name_keys
    where kind = 'person' and contains(name, ' ')
)

select
    key_id,
    name,
    documents,
    suffix,
    words[1] as given,
    words[-1] as surname,
    array_to_string(words[2:-2], ' ') as middle
from parsed
where len(words) between 2 and 5 and regexp_matches(words[-1], '^(\p{Lu}|[ae]l-)\pL');
