-- The phrase after "by" of an asserted passive, and the noun for it: a founder, for "founded by".
select
    position_of(clauses.sentence_id, clauses.verb) as verb,
    position_of(clauses.sentence_id, clauses.object_first) as first,
    position_of(clauses.sentence_id, clauses.object_last) as last,
    twin_relations.twin as relation
from clauses
inner join twin_relations using (relation)
where clauses.is_reversed and clauses.stance = 0 and twin_relations.is_verb;
