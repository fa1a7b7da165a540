select
    assessor,
    judged,
    subject,
    object,
    answer is not null as is_right,
    precision,
    recall
from curves
where is_counted
order by assessor, judged;
