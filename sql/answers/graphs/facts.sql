-- The default facts of the wanted relations, members and documents.
create or replace temporary table wanted_facts as
select * from facts
where
    ($relations::varchar[] is null or relation in (select unnest($relations::varchar[])))
    and (
        $labels::varchar[] is null
        or subject_id in (from wanted_members)
        or object_id in (from wanted_members)
    )
    and (not $is_cut::boolean or (relation, subject, object) in (
        select (own.relation, own.subject, own.object)
        from relation_extractions as own
        where $is_cut::boolean and own.document_number in (from chosen_documents)
    ));
