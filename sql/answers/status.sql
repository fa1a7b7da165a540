with waiting as (
    select
        name as item,
        value
    from suchas_settings
    where starts_with(name, 'waiting: ')
    order by item
),

sizes as materialized (
    select
        count(*) as classes,
        coalesce(sum(size), 0) as pairs
    from classes
),

only_imported as (
    select count(*) from imported_pairs
    anti join extracted_pairs using (instance, label)
),

items as (
    select unnest([
        ('documents', (select count(*) from documents)::varchar),
        ('missing documents', (select count(*) from suchas_missing)::varchar),
        ('sources', (select count(distinct source) from documents)::varchar),
        ('sentences', (select coalesce(sum(sentence_count), 0) from documents)::varchar),
        ('words', (select coalesce(sum(word_count), 0) from documents)::varchar),
        ('tagger', (
            select value from suchas_settings
            where name = 'tagger'
        )),
        (
            'results',
            (
                select
                    case
                        when value = 'behind' then 'behind the text: run suchas build'
                        when exists (from waiting) then 'up to date, but for what is waiting'
                        else 'up to date'
                    end
                from suchas_settings
                where name = 'results'
            )
        ),
        ('is-a extractions', (select count(*) from extractions)::varchar),
        ('pairs', ((select count(*) from extracted_pairs) + (from only_imported))::varchar),
        ('pairs in the default answer', (select pairs from sizes)::varchar),
        ('classes', (select classes from sizes)::varchar),
        ('relation facts', (select coalesce(sum(facts), 0) from relations)::varchar),
        (
            'facts in the default answer',
            (select coalesce(sum(likely_facts), 0) from relations)::varchar
        ),
        ('entities', (select count(*) from entities)::varchar),
        ('clusters', (select count(distinct cluster_id) from clusters)::varchar),
        ('clustered phrases', (select count(*) from clusters)::varchar),
        ('imported pairs', (select count(*) from imported_pairs)::varchar),
        ('imported cluster members', (select count(*) from imported_clusters)::varchar),
        ('imported patterns', (select count(*) from imported_patterns)::varchar),
        (
            'judgements',
            ((select count(*) from judgements) + (select count(*) from fact_judgements))::varchar
        ),
        ('skipped', (select count(*) from skipped)::varchar)
    ]::struct(item varchar, value varchar)[], recursive := true)
),

missing as (
    select
        'missing: ' || if(file_is_gone, 'the file is gone', 'no longer in the file') as item,
        format(
            '{}, first in {}; take out with suchas remove --missing', count(*), min(source)
        ) as value
    from suchas_missing
    inner join documents using (document_number)
    group by item
    order by item
),

refitted as (
    select
        'scores of ' || kind as item,
        outcome as value
    from refits
    order by kind desc
),

unfinished as (
    select
        'removal' as item,
        'interrupted, so the text is still in the file: run the same suchas remove' as value
    from suchas_settings
    where name = 'rewrite'
),

reasons as (
    select
        'skipped: ' || regexp_replace(reason, ' \(.*| are in .*', '') as item,
        format(
            '{}, first at {}', count(*), first(concat_ws(':', source, line) order by source, line)
        ) as value
    from skipped
    group by item
    order by item
)

select * from items
union all
select * from waiting
union all
select * from refitted
union all
select * from missing
union all
select * from unfinished
union all
select * from reasons;
