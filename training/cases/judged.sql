-- The readings of some texts, and the verdicts on them.
create or replace view readings as
select
    * replace (coalesce(subject, '') as subject),
    md5(concat_ws('|', kind, name, noun, coalesce(subject, ''), sentence_md5))[:16] as key,
    is_set_aside(document_id) as is_aside,
    if(kind = 'pair', name, subject) as topic,
    case kind
        when 'pair' then name || ' | is a | ' || noun
        when 'noun' then name || ' | is the ' || noun || ' of | ' || subject
        else subject || ' | ' || noun || ' | ' || name
    end as claim,
    list_filter([name_last, noun_last, subject_last], lambda place: place > 0) as ends
from read_parquet(getvariable('claims') || '/*.parquet');

create or replace table verdicts as
select
    * exclude (verdict) replace (coalesce(subject, '') as subject),
    verdict in ('right', 'wrong') as is_bare_verdict,
    case verdict when 'y' then '' when 'right' then '' when 'wrong' then '?' else verdict end
        as faults
from read_csv(
    getvariable('judged') || '/readings.tsv.gz', delim = '\t', quote = '', all_varchar = true
);

create or replace table judged as
select distinct on (key) * from readings
inner join verdicts using (kind, subject, noun, name, sentence_md5)
order by key, traits;

-- Nothing is learned from a document that is set aside, or of a name that is tested.
create or replace view learnable as
select * from readings
where not is_aside and topic not in (
    select judged.topic from judged
    where judged.is_aside
);
