-- A reading of a pair, with the size and start of its list, unless a negation stands before that.
-- The readings of one match make a list, even if of one.
with own as materialized (
    select
        * exclude (
            fixed_label, gap_last, subject_first, subject_last, is_whole_name, is_whole_subject,
            first_year, last_year, has_complement
        ),
        hash(pattern, nearest_last, label_last) as match_id
    from readings
    where label_first is not null and not starts_with(construction, 'relation')
),

lists as (
    select
        match_id,
        min(instance_last) as first_member_last,
        count(*)::int as list_size,
        min(instance_first) as list_first
    from own
    group by match_id
),

affirmed as (
    select
        lists.* exclude (first_member_last),
        spans.tag_before as tag_before_list
    from spans
    inner join lists on spans.first = lists.list_first and spans.last = lists.first_member_last
    where not is_listed(spans.word_before, 'negations')
)

select
    * exclude (match_id),
    instance_last < label_last as instance_is_left
from own
inner join affirmed using (match_id);
