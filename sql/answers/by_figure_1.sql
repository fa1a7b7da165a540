-- A verdict overrides Figure 1, as it does the score.
select * from scored_pairs
where
    if(
        is_judged,
        probability = 1,
        (instance, label) in (select (instance, label) from jk_classes($j::double, $k::bigint))
    );
