-- A class, and the one sense of its noun that most of its members are under in the dictionary.
-- With no such member it is the commonest. It is sure if enough vote, or all are of one category.
-- Skipped if candidate_links is empty.
with votes as (
    select
        class_members.label,
        sense_ancestors.ancestor as sense,
        count(distinct class_members.instance) as members
    from class_members
    inner join member_senses on class_members.instance = member_senses.instance
    inner join sense_ancestors on member_senses.sense = sense_ancestors.sense
    semi join class_nouns
        on
            class_members.label = class_nouns.label
            and sense_ancestors.ancestor = class_nouns.sense
    group by all
)

select
    class_nouns.label,
    class_nouns.is_whole,
    class_nouns.sense,
    class_nouns.category,
    coalesce(20 * votes.members >= class_sizes.size, false)
    or min(class_nouns.category) over senses = max(class_nouns.category) over senses as is_sure
from class_nouns
inner join class_sizes using (label)
left join votes using (label, sense)
window senses as (partition by class_nouns.label)
qualify
    row_number() over (senses order by votes.members desc nulls last, class_nouns.rank asc) = 1;
