-- A fact. `link` is its wording between the two names, of which the object is first if reversed.
select
    facts.relation_number as relation,
    subjects.number as subject,
    objects.number as object,
    not starts_with(facts.wording, facts.subject || ' ')
    or not ends_with(facts.wording, ' ' || facts.object) as is_reversed,
    facts.wording[
        length(if(is_reversed, facts.object, facts.subject)) + 2
        :-length(if(is_reversed, facts.subject, facts.object)) - 2
    ] as link,
    facts.is_echo,
    round(facts.weight, 2) as weight,
    facts.frequency,
    round(facts.probability, 3) as probability,
    facts.first_year,
    facts.last_year,
    facts.is_former
from report_facts as facts
inner join report_entities as subjects on facts.subject_id = subjects.entity_id
inner join report_entities as objects on facts.object_id = objects.entity_id
order by facts.number;
