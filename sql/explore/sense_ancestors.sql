-- A sense of a class or a member, and one that the dictionary has above it, or itself.
-- Skipped if candidate_links is empty.
with recursive hypernyms as materialized (
    select distinct
        sense,
        unnest(parents) as parent
    from noun_senses
),

above as (
    select
        sense,
        sense as ancestor
    from (
        select sense from class_nouns
        union
        select sense from member_senses
    )
    union
    select
        above.sense,
        hypernyms.parent as ancestor
    from hypernyms
    inner join above on hypernyms.sense = above.ancestor
)

select * from above;
