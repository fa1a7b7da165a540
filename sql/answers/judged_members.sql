-- A wrong member of a class is not let in by a synonym or a class below. A pair that only a verdict
-- gives is in no source.
select
    * replace (
        if(list_contains($rejected::varchar[], object), 0, probability) as probability,
        is_chosen and ($keeps_wrong::boolean or not list_contains($rejected::varchar[], object))
            as is_chosen
    )
from members
union all by name
select distinct
    '' as subject,
    judged.instance as object,
    1::bigint as frequency,
    0::bigint as left_frequency,
    1::bigint as smoothed_frequency,
    1::double as probability,
    false as is_past,
    true as is_chosen
from pairs_judged() as judged
anti join members on judged.instance = members.object
where
    judged.is_right
    and list_contains($labels::varchar[], judged.label)
    and not list_contains($rejected::varchar[], judged.instance)
    and not $is_cut::boolean;
