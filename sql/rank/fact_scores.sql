-- A fact and its probability. A verb and its agent noun share the better of their two scores.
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
        [unpack(tenths(columns(* exclude (
            relation, subject, object, frequency, model, form, first_year, last_year, is_former
        ))))] as amounts,
        if(
            model = 'fact', probability_of(amounts, 'fact'), probability_of(amounts, 'verb fact')
        ) as probability
    from cued_facts
),

twins as (
    select
        twin_relations.twin as relation,
        scored.object as subject,
        scored.subject as object,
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
    scored.* replace (
        if(twins.probability > scored.probability, twins.model, scored.model) as model,
        if(twins.probability > scored.probability, twins.amounts, scored.amounts) as amounts,
        greatest(twins.probability, scored.probability) as probability
    )
from scored
left join twins using (relation, subject, object)
order by relation, subject, object;
