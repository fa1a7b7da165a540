select * from scored_pairs
where probability >= coalesce($least::double, default_probability());
