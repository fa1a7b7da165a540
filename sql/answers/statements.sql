-- The clauses of `picked` in words, in the order of the text. The macro is shown only their own
-- sentences and mentions.
-- DuckDB takes a list for one row, and so looks these up rather than reading the large tables.
with wanted as materialized (select unnest(list(distinct sentence_id)) as sentence_id from picked),

tagged_sentences as (  -- noqa: ST03
    select * from main.tagged_sentences
    semi join wanted using (sentence_id)
),

entity_mentions as materialized (  -- noqa: ST03
    select * from main.entity_mentions
    semi join wanted using (sentence_id)
)

select * exclude (sentence_id, places) from worded('picked')
order by sentence_id, places;
