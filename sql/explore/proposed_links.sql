-- A class under another in the sense that both have, surest first.
-- Streamed, since it is read once.
select
    label,
    parent,
    row_number() over (
        order by is_refinement desc, is_below desc, frequency desc, label asc, parent asc
    ) as place
from weighed_links
where
    case
        -- The dictionary agrees, in the senses that the members show.
        when is_below then is_refinement or is_sure or coalesce(likeness >= 0.3, true)
        -- An industrial plant is no living thing. Other categories shade into each other.
        when is_refinement and not are_one_kind and has_living_thing
            then coalesce(likeness >= 0.5, not is_sure)
        when is_refinement then coalesce(likeness >= if(are_one_kind, 0.15, 0.3), true)
        -- It has them the other way round, or as different kinds of thing.
        when is_above or not are_one_kind then false
        -- It has every link between kinds of animals and plants.
        when are_known and has_living_thing then false
        when 2 * parent_size < size then false
        when likeness is null then share >= 0.5 or frequency >= 2 and usualness >= 0.5
        else
            likeness >= 0.5
            and (
                shared_members >= greatest(2, 0.15 * size) and parent_size >= size
                or usualness >= 0.5 and (frequency >= 3 or not are_known and share >= 0.5)
            )
    end;
