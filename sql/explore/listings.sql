-- Which instances stand together in a coordinated list.
delete from listings;

insert into listings by name
select distinct
    list_members.list_end as list_id,
    spellings.instance
from list_members
inner join spellings
    on trim(written(without_article(list_members.marked_text)), '"“”,') = spellings.form
where
    not is_listed(lower(split_part(spellings.instance, ' ', 1)), 'deictics')
    and not is_listed(lower(split_part(spellings.instance, ' ', 1)), 'pronouns')
qualify count(*) over (partition by list_members.list_end) > 1
order by spellings.instance;
