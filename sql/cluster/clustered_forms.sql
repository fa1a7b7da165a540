-- A written form of a clustered phrase.
with named as (
    select
        spellings.form_id,
        clustered_phrases.phrase_id,
        clustered_phrases.share
    from spellings
    inner join clustered_phrases using (instance_id)
)

select
    forms.marked_id,
    named.phrase_id,
    named.share
from forms
inner join named on hash(forms.form) = named.form_id;
