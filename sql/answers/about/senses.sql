-- The documents in which a name does not stand for its main entity, and what it does stand for.
create temporary table own_senses as
select
    document_number,
    entity_id as sense
from namesakes
where instance = $name;
