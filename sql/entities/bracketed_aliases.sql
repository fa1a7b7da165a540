-- A name that documents put in brackets after another, as its acronym or in another language.
-- Bare brackets are not enough for a word: "Lyon (France)" gives no alias.
with named as not materialized (
    select * from name_mentions
    where way = 0 and kind in (kind_code('organization'), kind_code('place'))
),

closing as materialized (
    select
        named.*,
        tagged_sentences.marked_text
    from tagged_sentences
    inner join named using (sentence_id)
    where
        contains(tags, tag_letter('-RRB-'))
        and contains(tags[last + 1:last + 2], tag_letter('-RRB-'))
),

paired as materialized (
    select
        named.name as form,
        closing.name as alias,
        named.document_number,
        named.kind,
        array_to_string(
            string_split(unmarked(marked_text), ' ')[named.last + 1:closing.last + 1], ' '
        ) as aside
    from named
    inner join closing using (sentence_id)
    where closing.first - named.last between 2 and 5
),

stated as materialized (
    select
        keyed_forms.key_id,
        paired.*
    from keyed_forms
    inner join paired using (form)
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
