-- A fact and its probability. A verb and its agent noun share the better of their two scores.
with weighed as (
    select
        * exclude (cues, word_cues),
        concat_ws('|', cues, if_weighed(word_cues[1]), if_weighed(word_cues[2])) as cues
    from cued_facts
),

scored as materialized (
    select
        *,
        'fact' as model,
        case
            when starts_with(cues, 'your own') and regexp_matches(relation, '^\pL{2,}ed( |$)')
                then 'active'
            when regexp_matches(cues, 'relation (after "a"|is plural)') then 'a noun'
            else 'noun'
        end as form,
        chance(log_odds(cues, 'fact')) as probability
    from weighed
    union all by name
    select
        * exclude (is_passive),
        'verb fact' as model,
        if(is_passive, 'passive', 'active') as form,
        chance(log_odds(cues, 'verb fact')) as probability
    from cued_verb_facts
),

both_ways as (
    select * from scored
    union all by name
    select
        scored.* replace (
            twin_relations.twin as relation,
            scored.object as subject,
            scored.subject as object,
            if(twin_relations.is_verb, 'noun', 'active') as form
        )
    from scored
    inner join twin_relations
        on
            scored.relation = twin_relations.relation
            and (scored.model = 'verb fact') = twin_relations.is_verb
),

counts as (
    select
        relation,
        subject,
        object,
        count(distinct text_hash) as frequency,
        min(first_year) as first_year,
        max(last_year) as last_year,
        is_former_by(is_former, documents.date) as is_former
    from relation_extractions
    inner join documents using (document_number)
    group by all
)

select distinct on (relation, subject, object)
    both_ways.*,
    counts.* exclude (relation, subject, object)
from both_ways
inner join counts using (relation, subject, object)
order by relation asc, subject asc, object asc, probability desc, model asc, form asc;
