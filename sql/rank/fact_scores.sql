-- A fact and its probability.
select
    shipped_facts.* exclude (is_borrowed, own_relation, own_subject, own_object) replace (
        coalesce(refitted_facts.probability, shipped_facts.probability) as probability
    )
from shipped_facts
left join refitted_facts using (relation, subject, object)
order by relation, subject, object;
