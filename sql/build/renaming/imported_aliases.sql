-- A new alias, or one that gives a title, which a new one may bear on. The rest are applied.
(
    select * from imported_aliases
    except
    select * from earlier_aliases
)
union
select * from imported_aliases
where source is not null or document_id is not null or entity != name_in(entity);
