-- A written form of a clustered phrase.
select
    forms.marked_id as form_hash,
    clustered_phrases.phrase_id
from forms
inner join spellings on forms.form = spellings.form
inner join clustered_phrases on spellings.instance = clustered_phrases.instance;
