-- The matched verdicts, from the JSON that an earlier look-up kept.
create or replace temporary table suchas_verdicts as
select
    verdict ->> 'instance' as instance,
    verdict ->> 'label' as label,
    (verdict ->> 'is_right')::boolean as is_right
from unnest($verdicts::json::json[]) as verdicts (verdict);
