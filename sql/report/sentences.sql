-- The page gets sent around, so a name that is a path on this machine loses its folders.
with named as (
    select
        document_number,
        source,
        coalesce(nullif(trim(title), ''), document_id) as full_name
    from documents
)

select
    report_sentences.sentence_id as id,
    written(report_sentences.marked_text) as sentence,
    case
        when
            ends_with(named.source, named.full_name)
            or regexp_matches(named.full_name, '^(file:|~|[A-Za-z]:)?[/\\].*[/\\].')
            then parse_filename(named.full_name, false, 'both_slash')
        else named.full_name
    end as document
from report_sentences
inner join named on report_sentences.document_number = named.document_number
order by report_sentences.sentence_id;
