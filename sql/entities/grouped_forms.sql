-- A written form, the group of names that it is merged into, and its claim to stand for that.
-- A bare surname has none, and an acronym must be far commoner than what it spells.
-- The full stop after "Data.gov" passes for that of "Gov.", and belongs to no name.
-- Streamed, since it only adds columns.
select
    keyed_forms.*,
    coalesce(merged_keys.group_id, keyed_forms.key_id) as group_id,
    coalesce(nullif(keyed_forms.in_full, 0), keyed_forms.total, keyed_forms.spans) as uses,
    greatest(keyed_forms.inside, coalesce(nullif(keyed_forms.in_full, 0), keyed_forms.spans), 1)
    * case
        when merged_keys.is_surname or starts_with(keyed_forms.form, 'the ') then 0
        when ends_with(keyed_forms.form, '.gov.') then 0
        when starts_with(keyed_forms.key, 'A') then 1
        else 5
    end::bigint * 1000 + 500 * (merged_keys.key_id is null)::int - length(keyed_forms.form) as claim
from keyed_forms
left join merged_keys using (key_id);
