select
    assessor,
    coalesce(max(found) filter (precision >= 0.9), 0) as right_at_90,
    coalesce(max(found) filter (precision >= 0.8), 0) as right_at_80,
    max(found) as right_in_all,
    max(recall) as recall
from curves
group by assessor
order by right_at_90 desc, right_at_80 desc, assessor asc;
