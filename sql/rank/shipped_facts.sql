-- A fact and its probability by the weights that come with suchas. A verb and its agent noun share
-- the better of their two scores.
-- Streamed, as only a refit reads it more than once.
with scored as materialized (
    select
        relation,
        subject,
        object,
        frequency,
        model,
        form,
        first_year,
        last_year,
        is_former,
        subject_sense,
        object_sense,
        [unpack(tenths(columns(* exclude (
            relation, subject, object, frequency, model, form, first_year, last_year, is_former,
            subject_sense, object_sense
        ))))] as amounts,
        if(
            model = 'fact',
            shipped_probability(amounts, 'fact'),
            shipped_probability(amounts, 'verb fact')
        ) as probability
    from cued_facts
),

twins as (
    select
        twin_relations.twin as relation,
        scored.object as subject,
        scored.subject as object,
        scored.relation as own_relation,
        scored.model,
        scored.amounts,
        scored.probability
    from scored
    inner join twin_relations
        on
            scored.relation = twin_relations.relation
            and (scored.model = 'verb fact') = twin_relations.is_verb
)

select
    twins.probability is not null
    and (twins.probability, twins.model) > (scored.probability, scored.model) as is_borrowed,
    scored.* replace (
        if(is_borrowed, twins.model, scored.model) as model,
        if(is_borrowed, twins.amounts, scored.amounts) as amounts,
        greatest(twins.probability, scored.probability) as probability
    ),
    -- The twin that has the score.
    if(is_borrowed, twins.own_relation, relation) as own_relation,
    if(is_borrowed, object, subject) as own_subject,
    if(is_borrowed, subject, object) as own_object
from scored
left join twins using (relation, subject, object);
