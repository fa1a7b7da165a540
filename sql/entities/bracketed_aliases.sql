-- A name that documents put in brackets after another, as its acronym or in another language.
-- Bare brackets are not enough for a word: "Lyon (France)" gives no alias.
-- Skipped if bracketed_names is empty.
with stated as materialized (
    select
        keyed_forms.key_id,
        bracketed_names.*
    from keyed_forms
    inner join bracketed_names using (form)
    where
        regexp_full_match(aside, '\( (\p{Lu}\pL+ (:|(: )?["“])|["“]) [^,;:]+ [)"”]')
        or regexp_full_match(aside, '\( \p{Lu}\pL+\p{Lu} \)') and kind = kind_code('organization')
),

counted as (
    select
        stated.key_id as one_id,
        other.key_id as other_id,
        count(distinct stated.document_number) as statements
    from keyed_forms as other
    inner join stated on other.form = stated.alias
    group by one_id, other_id
    qualify statements >= greatest(3, 0.8 * sum(statements) over (partition by other_id))
)

select
    if(one.documents < other.documents, one_id, other_id) as key_id,
    if(one.documents < other.documents, other_id, one_id) as target_id,
    'bracketed' as way,
    0.5 as least_support
from name_keys as one
inner join counted on one.key_id = counted.one_id
inner join name_keys as other on counted.other_id = other.key_id
-- A name that is far commoner than the statements, as "Labour Party" is, has other bearers.
where
    one_id != other_id and one.kind = other.kind
    and 20 * statements >= greatest(one.documents, other.documents);
