-- A match, with the size and start of its list, unless a negation stands before that.
with lists as (
    select
        match_id,
        min(instance_last) as first_member_last,
        count(*)::int as list_size,
        min(instance_first) as list_first
    from label_readings
    group by match_id
)

select
    lists.* exclude (first_member_last),
    spans.tag_before as tag_before_list
from spans
inner join lists on spans.first = lists.list_first and spans.last = lists.first_member_last
where not is_listed(spans.word_before, 'negations');
