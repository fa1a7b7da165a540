-- A phrase that was only clustered has no entity. An alias makes it a name of one.
delete from known_names
where
    entity_id is null
    and name in (select unnest([moved_forms.form, moved_forms.instance]) from moved_forms);
