select scored_pairs.*
from scored_pairs
semi join jk_classes($j::double, $k::bigint) using (instance, label);
