-- One side of an occurrence of a phrase: the word there, and the two words there.
-- Streamed, since it is as large as the index.
select
    clustered_forms.phrase_id,
    context('left', word_postings.term_key, null) as near,
    context('left', word_postings.term_key, word_postings.left_text) as far
from word_postings
inner join clustered_forms on hash(word_postings.right_text) = clustered_forms.form_hash
where word_postings.right_length > 0 and not word_postings.splits_name
union all
select
    clustered_forms.phrase_id,
    context('right', phrase_postings.next_key, null) as near,
    context('right', phrase_postings.next_key, phrase_postings.second_key) as far
from phrase_postings
inner join clustered_forms
    on hash(without_article(phrase_postings.marked_text)) = clustered_forms.form_hash
where not phrase_postings.splits_name
union all
-- Neighbours in a list are contexts for each other.
select
    phrase_id,
    context('list', coalesce(lag(phrase_id) over in_order, phrase_id), null) as near,
    context('list', coalesce(lead(phrase_id) over in_order, phrase_id), null) as far
from list_members
inner join
    clustered_forms
    on hash(without_article(list_members.marked_text)) = clustered_forms.form_hash
window in_order as (partition by list_members.list_end order by list_members.position);
