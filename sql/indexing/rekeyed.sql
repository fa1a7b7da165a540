-- Dooms the strays that their file still holds under another id. The same text alone does not
-- show that, since a log repeats itself: one has no id, or each has the other's in a column.
insert into doomed_documents
with twins as (
    select
        *,
        new_place is null as is_stray,
        bool_or(has_no_id and not is_stray) over same_text as is_held_without_id
    from compared
    window same_text as (partition by source, digest)
    qualify bool_or(is_stray) over same_text and bool_or(not is_stray) over same_text
),

cells as (
    select
        document_number,
        twins.source,
        twins.digest,
        is_stray,
        -- In an archive an id follows its member's name, and a spreadsheet holds 7 as 7.0.
        replace(document_id, coalesce((metadata ->> 'member') || ':', ''), '') as own_id,
        regexp_replace(own_id, '\.0$', '') as id,
        regexp_replace(
            trim(unnest(list_append(json_extract_string(metadata, '$.**'), title))), '\.0$', ''
        ) as cell
    from twins
    inner join documents using (document_number)
),

held as (
    select
        source,
        digest,
        cell as id,
        cells.id as cell
    from cells
    where not is_stray
)

select document_number from twins
where is_stray and (has_no_id or is_held_without_id)
union
select document_number from cells
semi join held using (source, digest, id, cell)
where is_stray;
