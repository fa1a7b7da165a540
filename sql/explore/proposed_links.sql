-- A class under another, surest first: refinements, then pairs whose instance is a class.
-- Streamed, since it is read once.
with known as (
    select
        classes.label,
        classes.size,
        labels.lookup_key
    from classes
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

-- A word has several senses, so one sentence is enough only where the dictionary agrees.
stated as (
    select
        known.label,
        class_instances.label as parent,
        class_instances.frequency
    from class_instances
    inner join instances using (instance)
    inner join known on instances.lookup_key = known.lookup_key
    inner join known as parents on class_instances.label = parents.label
    left join nouns as own on head_noun(known.label) = own.noun
    left join nouns as above on head_noun(class_instances.label) = above.noun
    where
        known.size > 1
        and 2 * parents.size >= known.size
        and (
            class_instances.frequency > 1 or parents.size >= 10 or not contains(parents.label, ' ')
        )
        and known.label != class_instances.label
        and not is_capitalised(last_word(class_instances.instance))
        and not is_listed(known.label, 'vague_nouns')
        and (
            class_instances.frequency >= 3
            or own.categories[1] = above.categories[1]
            or own.noun is null
        )
)

select
    label,
    parent,
    row_number() over (order by frequency desc nulls first, label asc, parent asc) as place
from (
    select * from refined
    union all by name
    select * from stated
);
