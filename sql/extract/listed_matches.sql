-- A match of a pattern. A list gets the members that only the arcs see, and a cue for whether
-- the two agree.
with members as materialized (
    select
        position_of(sentence_id, leader) as leader,
        position_of(sentence_id, first) as first,
        position_of(sentence_id, last) as last
    from parsed_members
),

-- A list is known by its end that touches the pattern's words.
matches as (
    select
        pattern,
        construction,
        label_last,
        min(label_first) as label_first,
        min(gap_last) as gap_last,
        if(construction = 'others', label_last, min(instance_last)) as anchor
    from pattern_matches
    where construction in ('examples', 'marked examples', 'others')
    group by pattern, construction, label_last
),

parsed as (
    select
        matches.* exclude (anchor),
        members.first as instance_first,
        members.last as instance_last
    from members
    inner join (
        members as anchors
        inner join matches on anchors.last = matches.anchor
    ) on members.leader = anchors.leader
    where
        if(
            matches.construction = 'others',
            members.last < matches.anchor,
            members.last >= matches.anchor
        )
)

select
    matched.*,
    case
        when parsed.pattern is not null then 'the parse has it in the list'
    end as list_cue
from pattern_matches as matched
left join parsed using (pattern, label_last, instance_last)
union all by name
select
    parsed.*,
    'only the parse has it in the list' as list_cue
from parsed
anti join pattern_matches using (pattern, label_last, instance_last);
