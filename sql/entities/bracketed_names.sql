-- A name just before a closing bracket, a name shortly before it, and the words after that one.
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
)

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
where closing.first - named.last between 2 and 5;
