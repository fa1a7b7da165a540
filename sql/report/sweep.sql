select
    j,
    k,
    pairs,
    instances,
    classes
from jk_sweep
order by k, j;
