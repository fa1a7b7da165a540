-- A fact of a noun relation, with its counts and the cues of its best reading.
select
    relation,
    subject,
    object,
    count(distinct witness(guess, text_hash, document_number)) as frequency,
    least(count(distinct document_number), frequency) as documents,
    count(distinct pattern) as patterns,
    max(score) as best_score,
    arg_max(cues, (score, hash(cues))) as cues,
    arg_max(subject_sort, (score, subject_sort)) as subject_sort,
    arg_max(object_sort, (score, object_sort)) as object_sort
from relation_extractions
where not is_verb and not is_twin
group by relation, subject, object;
