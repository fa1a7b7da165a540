-- The new verdicts that are about no fact of the text.
select
    new_verdicts.line,
    new_verdicts.relation,
    new_verdicts.subject,
    new_verdicts.object,
    new_verdicts.is_right
from new_verdicts
anti join facts_meant on new_verdicts.place = facts_meant.place and facts_meant.is_found
order by new_verdicts.line;
