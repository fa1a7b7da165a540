-- The rows that the commands show first. A model may have seen these.
select
    *,
    kind as draw
from witnessed
semi join tops using (subject, noun, name);
