-- A link that the text proposes, with what the members and the dictionary say of it.
-- Skipped if candidate_links is empty.
with stated as (
    select
        label,
        parent
    from candidate_links
    where not is_refinement
),

shared as (
    select
        stated.label,
        stated.parent,
        count(*) as members
    from class_members
    inner join stated on class_members.label = stated.label
    semi join class_members as above
        on class_members.instance = above.instance and stated.parent = above.label
    group by all
)

select
    candidate_links.*,
    link_likeness.likeness,
    coalesce(shared.members, 0) as shared_members,
    own.is_sure,
    list_has_any([own.category, above.category], ['animal', 'plant']) as has_living_thing,
    coalesce(own.is_whole and above.is_whole, false) as are_known,
    own.category = above.category as are_one_kind,
    coalesce(above.is_whole, false) and upward.sense is not null as is_below,
    own.is_whole and own.sense != above.sense and downward.sense is not null as is_above
from candidate_links
left join link_likeness using (label, parent)
left join shared using (label, parent)
left join class_senses as own on candidate_links.label = own.label
left join class_senses as above on candidate_links.parent = above.label
left join sense_ancestors as upward on own.sense = upward.sense and above.sense = upward.ancestor
left join sense_ancestors as downward
    on above.sense = downward.sense and own.sense = downward.ancestor;
