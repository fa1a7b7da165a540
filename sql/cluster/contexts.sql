-- An occurrence of a phrase, with a nearer context and a wider one. Words to its right would make
-- the clusters worse.
-- Streamed, since it is a large part of the index.
with seen as (
    -- The word before it, and the two words.
    select
        clustered_forms.phrase_id,
        clustered_forms.share,
        context('left', word_postings.term_key, null) as near,
        context('left', word_postings.term_key, word_postings.left_text) as far
    from word_postings
    inner join clustered_forms on hash(word_postings.right_text) = clustered_forms.marked_id
    where
        word_postings.right_length > 0 and not word_postings.splits_name
        and word_postings.term_key != key_of('')
    union all
    -- Its neighbours in a list.
    select
        phrase_id,
        share,
        context('list', coalesce(lag(phrase_id) over in_order, phrase_id), null) as near,
        context('list', coalesce(lead(phrase_id) over in_order, phrase_id), null) as far
    from list_members
    inner join
        clustered_forms
        on hash(without_article(list_members.marked_text)) = clustered_forms.marked_id
    window in_order as (partition by list_members.list_end order by list_members.position)
    union all
    -- Its end of a fact, and that with the other end.
    select
        clustered_phrases.phrase_id,
        clustered_phrases.share,
        context(ends.side, ends.relation_id, null) as near,
        context(ends.side, ends.relation_id, ends.other_id) as far
    from (
        select
            hash(relation) as relation_id,
            unnest([1, 2]) as side,
            unnest([hash(subject), hash(object)]) as instance_id,
            unnest([hash(object), hash(subject)]) as other_id
        from relation_extractions
        where not is_twin
    ) as ends
    inner join clustered_phrases using (instance_id)
)

select
    phrase_id,
    near,
    far
from seen
where hash(phrase_id * 2097152::bigint + far) >> 48 < 65536 * share;
