-- The sentences behind each pair of `answer`. A look-up goes from a class to its refinements, but
-- for all the members of all classes that is quadratic, so this starts from the extractions.
with rolled_up as materialized (
    select
        extractions.* exclude (label, cues),
        refinements.class_label
    from extractions
    inner join refinements using (label)
    where extractions.instance in (select answer.instance from answer)
)

select
    answer.place,
    rolled_up.*
from rolled_up
inner join answer using (instance, class_label);
