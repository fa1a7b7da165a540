-- What came of the refit of each kind that has verdicts.
select * exclude (weights) from pair_refit
union all
select * exclude (weights) from fact_refit;
