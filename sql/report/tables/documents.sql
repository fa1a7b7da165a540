-- A quoted document. The page gets sent around, so a path on this machine loses its folders.
create or replace temporary macro is_link(text) as regexp_matches(text, '^https?://[^\s/]+\S*$');

create or replace temporary macro without_folders(name, source) as
case
    when ends_with(source, name) or regexp_matches(name, '^(file:|~|[A-Za-z]:)?[/\\].*[/\\].')
        then parse_filename(
            if(contains(name, '://'), split_part(name, '?', 1), name), false, 'both_slash'
        )
    else name
end;

select
    without_folders(nullif(trim(title), ''), source) as title,
    without_folders(document_id, source) as id,
    without_folders(source, source) as source,
    date::varchar as date,
    case
        when is_link(metadata ->> 'url') then metadata ->> 'url'
        when is_link(document_id) then document_id
    end as url
from documents
semi join report_sentences using (document_number)
order by document_number;
