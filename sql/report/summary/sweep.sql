select * from jk_sweep;
