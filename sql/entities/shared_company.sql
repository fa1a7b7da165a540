-- A shared name in a document, and a name that stands near it or that the document is much about.
-- Skipped if sense_seeds is empty.
select * from (
    select
        shared_places.instance,
        shared_places.document_number,
        hash(name_mentions.name) as form_hash
    from name_mentions
    inner join shared_places using (sentence_id)
    where abs(name_mentions.first - shared_places.first) < 30
    union
    select
        shared_uses.instance,
        shared_uses.document_number,
        unnest(document_contexts.context[:8]) as form_hash
    from shared_uses
    inner join document_contexts using (document_number)
)
anti join shared_names using (instance, form_hash);
