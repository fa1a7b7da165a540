-- A document's lesser sense of a name that keeps its place. The sense is its old entity.
with kept as (
    select instance from renames
    where instance = old_instance and instance not in (select whole_names.instance from whole_names)
),

used as (
    select
        instance,
        document_forms.document_number,
        sum(document_forms.mentions) as mentions
    from document_forms
    inner join spellings using (form)
    semi join kept using (instance)
    group by all
)

select
    used.*,
    old_namesakes.entity_id as sense
from old_namesakes
inner join used using (instance, document_number);
