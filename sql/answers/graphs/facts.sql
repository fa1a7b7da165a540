-- The default facts of the wanted relations and members.
select * from facts
where
    ($relations::varchar[] is null or relation in (select unnest($relations::varchar[])))
    and (
        $labels::varchar[] is null
        or subject_id in (from wanted_members)
        or object_id in (from wanted_members)
    );
