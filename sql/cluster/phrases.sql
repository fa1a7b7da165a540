-- The phrases that are frequent enough to cluster, numbered in the order of their names.
create or replace temporary table clustered_phrases as
select
    instance,
    (row_number() over (order by instance) - 1)::int as phrase_id
from spellings
where
    occurrences >= getvariable('least_clustered')
    and regexp_full_match(instance, '\pL[^"“”()\[\],;:]*[\pL\pN.+#]')
    and not is_listed(lower(split_part(instance, ' ', 1)), 'deictics')
    and not is_listed(lower(split_part(instance, ' ', 1)), 'pronouns')
group by instance;

create or replace temporary table clustered_forms as
select
    hash(forms.marked_text) as form_hash,
    clustered_phrases.phrase_id
from forms
inner join spellings on forms.form = spellings.form
inner join clustered_phrases on spellings.instance = clustered_phrases.instance;

-- Contexts are hashed, which spares a table of them.
create or replace temporary macro context(side, first, second) as
(hash(side, first, second) >> 43)::int;
