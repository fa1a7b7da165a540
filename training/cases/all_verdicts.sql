-- The stored verdicts and the new ones.
select distinct on (kind, subject, noun, name, sentence_md5) * from (
    select * from
        read_csv(
            getvariable('judged') || '/readings.tsv.gz',
            delim = '\t',
            quote = '',
            all_varchar = true
        )
    union all by name
    select
        kind,
        nullif(subject, '') as subject,
        noun,
        name,
        sentence_md5,
        verdict
    from new
)
order by all;
