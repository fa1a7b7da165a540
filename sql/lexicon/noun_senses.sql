-- A sense of a noun in WordNet, with the senses just above it. A noun's commonest has rank 1.
-- Remembered, since it is the same for every file.
select
    split_part(ranked, ':', 1) as noun,
    split_part(ranked, ':', 2)::int as rank,
    sense,
    category,
    is_name,
    parents
from (
    select
        * exclude (nouns) replace (string_split(parents, ' ')::int[] as parents),
        unnest(string_split(nouns, '|')) as ranked
    from read_csv(
        getvariable('data') || '/wordnet_senses.tsv.gz',
        delim = '\t', quote = '', header = true, auto_detect = false,
        columns = {
            'sense': 'int', 'category': 'varchar', 'is_name': 'bool', 'parents': 'varchar',
            'nouns': 'varchar'
        }
    )
);
