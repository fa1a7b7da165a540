-- Half of each, unless one kind runs short. The pairs come first.
with halves as (
    select * from (
        select * from suchas_pairs
        union all by name
        select * from suchas_facts
    )
    order by row_number() over (partition by instance is null order by lot), instance is null
    limit $size
)

select
    instance,
    label,
    relation,
    subject,
    object,
    wording,
    verdict,
    sentence
from halves
order by instance is null, lot;
