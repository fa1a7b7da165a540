-- A place whose form leaves its group. A document's topic also stands where a fact has no subject.
with parted as (
    select * from spellings
    anti join renames using (old_instance, instance)
)

select distinct on (place, parted.old_instance)
    unnest([
        position_of(name_spans.sentence_id, name_spans.first_word),
        if(name_spans.is_topic, -name_spans.document_number, null)
    ]) as place,
    parted.old_instance,
    parted.instance
from name_spans
inner join parted on coalesce(name_spans.form, name_spans.alias) = parted.form
order by place, parted.old_instance, parted.instance;
