-- A match, with the extent of its list and the words on either side.
with lists as (
    select
        match_id,
        min(instance_last) as first_member_last,
        max(instance_first) as last_member_first,
        count(*)::int as list_size,
        min(instance_first) as list_first,
        max(instance_last) as list_last
    from label_readings
    group by match_id
),

opened as (
    select
        lists.*,
        spans.word_before as word_before_list,
        spans.tag_before as tag_before_list,
        spans.governor as list_governor
    from spans
    inner join lists on spans.first = lists.list_first and spans.last = lists.first_member_last
    where not is_listed(spans.word_before, 'negations')
)

select
    opened.* exclude (first_member_last, last_member_first),
    spans.tag_after as tag_after_list
from spans
inner join opened on spans.first = opened.last_member_first and spans.last = opened.list_last;
