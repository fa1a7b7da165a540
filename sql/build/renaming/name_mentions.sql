-- A mention of a touched name.
select * from name_mentions
where name in (select grouped_forms.form from grouped_forms);
