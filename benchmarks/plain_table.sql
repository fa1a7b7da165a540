create table plain.postings (
    term varchar,
    position bigint,
    left_class utinyint,
    left_word varchar,
    left_phrase varchar,
    left_name varchar,
    left_list varchar[],
    right_class utinyint,
    right_word varchar,
    right_phrase varchar,
    right_length utinyint,
    right_name varchar,
    right_name_length utinyint,
    right_list varchar[],
    right_list_length int
);

-- The members of a list to each side of a member.
create temporary table list_sides as
select
    position,
    list_end,
    list(written(marked_text)) over (in_order rows between unbounded preceding and 1 preceding)
        as earlier,
    list(written(marked_text)) over (in_order rows between 1 following and unbounded following)
        as later
from list_members
window in_order as (partition by list_end order by position);
