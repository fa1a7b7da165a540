-- A clause that says what something is, but is denied, reported, supposed or asked.
select
    sentence_id,
    subject_first,
    subject_last,
    if(middle_first > 0, middle_first, object_first) as rest_first,
    object_last as rest_last
from clauses
where
    stance > 0
    and (
        relation in ('was', 'became', 'remained', 'named', 'appointed', 'elected', 'made')
        or ends_with(relation, ' as')
    );
