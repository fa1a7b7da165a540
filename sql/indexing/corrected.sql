-- Dooms the strays with no id that a newcomer corrects. A stray that was missing before is left
-- alone, and so are the rows that a rotated log has lost.
create or replace temporary table revised as
with current_rows as (
    select
        *,
        new_place is null as is_stray,
        old_place is null and not is_stray as is_newcomer,
        if(is_stray or is_newcomer, null, document_number) as survivor
    from compared
    anti join doomed_documents using (document_number)
    where not (was_missing and is_stray)
),

files as (
    select
        source,
        count(survivor) >= count_if(is_stray) as is_mostly_kept
    from current_rows
    group by source
    having bool_or(is_stray and has_no_id) and bool_or(is_newcomer and has_no_id)
)

select * from current_rows
inner join files using (source);

-- In a file that is mostly kept, a correction stands where the stray stood, with the same title
-- and metadata. A gap is named for the surviving row before it.
insert into doomed_documents
with placed as (
    select
        *,
        if(
            is_stray,
            last_value(survivor ignore nulls) over (partition by source order by old_place),
            last_value(survivor ignore nulls) over (partition by source order by new_place)
        ) as gap
    from revised
    where is_mostly_kept
)

select document_number
from placed
where has_no_id and (is_stray or is_newcomer)
window same_gap as (partition by source, gap, details)
qualify is_stray and count_if(is_stray) over same_gap <= count_if(is_newcomer) over same_gap;

-- Anywhere, a correction is the one newcomer that has nearly all the words that set the stray apart
-- from the other old rows. Words that rows share prove nothing: a log's lines have a template.
insert into doomed_documents
with strays as (
    select * from revised
    anti join doomed_documents using (document_number)
    where is_stray and has_no_id
),

undecided as (
    select * from revised
    semi join strays using (source)
),

words as not materialized (
    select
        hash(source) as file,
        document_number,
        is_newcomer,
        unnest(regexp_extract_all(lower(marked_text), '[\pL\pN]+')) as word
    from tagged_sentences
    inner join undecided using (document_number)
),

own_words as (
    select
        file,
        word,
        min(document_number) as stray
    from words
    where not is_newcomer
    group by file, word
    having stray = max(document_number) and stray in (select strays.document_number from strays)
),

totals as (
    select
        stray,
        count(*) as total
    from own_words
    group by stray
),

matches as (
    select
        stray,
        document_number as newcomer,
        count(distinct word) as shared
    from words
    inner join own_words using (file, word)
    where is_newcomer
    group by stray, newcomer
)

select stray
from matches
inner join totals using (stray)
inner join strays on matches.stray = strays.document_number
inner join undecided as newcomers on matches.newcomer = newcomers.document_number
where
    shared >= greatest(4, 0.8 * total)
    and newcomers.has_no_id
    and newcomers.word_count <= 2 * strays.word_count
    and (strays.is_mostly_kept or newcomers.details = strays.details)
group by stray
having count(*) = 1;
