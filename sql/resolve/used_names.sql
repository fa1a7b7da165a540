-- An instance of a pair or a fact, a way to write it, and how many sentences have it so.
-- That is '' for its own name, and null where the sentence had only a pronoun.
with mentioned as (
    select
        hash(instance) as instance_id,
        if(is_pointer, null, other_alias) as other_alias,
        sentence_id
    from extractions
    union all
    select
        hash(subject) as instance_id,
        other_subject_alias as other_alias,
        sentence_id
    from relation_extractions
    union all
    select
        hash(object) as instance_id,
        if(object_is_pointer, null, other_alias) as other_alias,
        sentence_id
    from relation_extractions
)

select
    instance_id,
    other_alias,
    count(distinct sentence_id)::int as frequency
from mentioned
group by instance_id, other_alias;
