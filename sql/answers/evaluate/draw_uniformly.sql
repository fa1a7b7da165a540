select * from pool
order by lot
limit $size;
