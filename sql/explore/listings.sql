-- An instance in a coordinated list.
-- A short name that is seen only here goes as written.
with members as (
    select
        list_end as list_id,
        form_of(without_article(marked_text)) as form,
        head_length
    from list_members
),

named as (
    select distinct
        members.list_id,
        coalesce(spellings.instance, members.form) as instance
    from members
    left join spellings on hash(members.form) = spellings.form_id
    where
        (
            spellings.instance is not null
            or members.head_length = len(string_split(members.form, ' '))
            or regexp_full_match(members.form, '\p{Ll}{4,}')
        )
        and not starts_by_pointing(members.form)
),

lists as (
    select list_id from named
    group by list_id
    having count(*) > 1
)

select * from named
semi join lists using (list_id)
order by instance;
