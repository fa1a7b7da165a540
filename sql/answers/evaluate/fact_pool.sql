-- A share of the facts that may be drawn. Twins are in the share or out of it together. They have
-- one verdict, so only the commoner wording stays.
with wanted as materialized (
    select * from scored_facts
    where
        probability >= coalesce($least::double, default_fact_probability())
        and ($relations::varchar[] is null or list_contains($relations::varchar[], relation))
        and hash(hash($seed::bigint, xor(hash(subject), hash(object)))) % 1000000
        < $share::double * 1000000
),

said as (
    select
        relation,
        subject,
        object,
        count(*) filter (not is_twin) as times
    from relation_extractions
    semi join twin_relations using (relation)
    semi join wanted using (relation, subject, object)
    group by all
),

twinned as materialized (
    select
        relation,
        subject,
        object,
        twin_relations.twin,
        coalesce(said.times, 0) as times
    from wanted
    inner join twin_relations using (relation)
    left join said using (relation, subject, object)
),

echoes as (
    select own.* from twinned as own
    semi join twinned as other
        on
            own.twin = other.relation and own.subject = other.object and own.object = other.subject
            and (own.times, own.relation) < (other.times, other.relation)
)

select
    relation,
    subject,
    object,
    form,
    is_former,
    relation as topic,
    subject as first_name,
    object as second_name,
    probability,
    default_fact_probability() as threshold,
    not is_judged as is_open,
    md5(concat_ws(chr(31), $seed::bigint, relation, subject, object)) as lot
from wanted
anti join echoes using (relation, subject, object);
