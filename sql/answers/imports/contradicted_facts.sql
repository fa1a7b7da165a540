select
    max(new_verdicts.line) as line,
    format(
        '"{}" with "{}" and "{}" is judged both right and wrong (see line {}).',
        facts_meant.relation, facts_meant.subject, facts_meant.object, min(new_verdicts.line)
    ) as problem
from facts_meant
inner join new_verdicts using (place)
group by facts_meant.relation, facts_meant.subject, facts_meant.object
having bool_or(new_verdicts.is_right) and not bool_and(new_verdicts.is_right);
