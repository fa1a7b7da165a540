-- A share of the pairs that may be drawn. Only one that the text gives can teach.
select
    instance,
    label,
    label as topic,
    instance as first_name,
    instance as second_name,
    probability,
    default_probability() as threshold,
    not is_judged and (instance, label) not in (
        select (imported_pairs.instance, imported_pairs.label) from imported_pairs
    ) as is_open,
    md5(concat_ws(chr(31), $seed::bigint, instance, label)) as lot
from chosen
where
    ($labels::varchar[] is null or list_contains($labels::varchar[], label))
    and hash(hash($seed::bigint, instance, label)) % 1000000 < $share::double * 1000000;
