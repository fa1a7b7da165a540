-- A class and one that the text puts it under: by its label's ending, or as an instance.
with known as (
    select
        class_sizes.label,
        class_sizes.size,
        labels.lookup_key
    from class_sizes
    inner join labels using (label)
),

refined as (
    select
        refinements.label,
        refinements.class_label as parent
    from refinements
    semi join known on refinements.label = known.label
    semi join known as parents on refinements.class_label = parents.label
    where refinements.label != refinements.class_label
    qualify
        row_number() over (partition by refinements.label order by length(parent) desc, parent asc)
        = 1
),

named as (
    select
        instance,
        lookup_key
    from (
        select
            instance,
            lookup_key
        from instances
        union all
        select distinct
            instance,
            lookup_key(instance) as lookup_key
        from imported_pairs
        anti join instances using (instance)
    )
    semi join known using (lookup_key)
    where not is_capitalised(last_word(instance))
),

stated as (
    select
        known.label,
        class_members.label as parent,
        sum(class_members.frequency) as frequency,
        known.size,
        parents.size as parent_size
    from class_members
    inner join named using (instance)
    inner join known on named.lookup_key = known.lookup_key
    inner join known as parents on class_members.label = parents.label
    where
        known.size > 1
        and known.label != class_members.label
        and not is_listed(known.label, 'vague_nouns')
    group by all
)

select
    *,
    true as is_refinement
from refined
union all by name
select
    *,
    frequency / max(frequency) over (partition by label) as usualness,
    frequency / sum(frequency) over (partition by label) as share,
    false as is_refinement
from stated;
