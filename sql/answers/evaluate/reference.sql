-- Each answer of the user's list, under every name that it has: "|" parts them.
create or replace temporary table reference as
with names as (
    select
        line as answer,
        object,
        unnest(string_split(coalesce(subject, ''), '|')) as subject
    from given
)

select distinct
    answer,
    lookup_key(subject) as subject_key,
    lookup_key(object) as object_key
from (select * replace (unnest(string_split(object, '|')) as object) from names);

create or replace temporary table rankings (
    assessor varchar, rank bigint, subject varchar, object varchar
);
