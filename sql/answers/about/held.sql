-- The facts that have an entity at either end. Apart, each test spares the reading of other rows.
create temporary table held_facts as
select * from (
    select * from scored_facts
    where subject_id = $id
    union
    select * from scored_facts
    where object_id = $id
)
where probability >= coalesce($least::double, default_fact_probability());
