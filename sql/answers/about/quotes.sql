-- A sentence about a namesake is the last resort, and one from the entity's own page the first.
select
    any_quotes.* replace (
        any_quotes.score + case
            when own_senses.sense is distinct from $sense::bigint then -100
            when document_number in (
                select documents.document_number from documents
                where documents.title = $title
            ) then 2
            else 0
        end as score
    )
from any_quotes
left join own_senses using (document_number);
