-- A fact of a verb relation, with the cues of its best reading and of its counts.
-- Streamed, since its one reader scores it at once.
with counted as (
    select
        relation,
        subject,
        object,
        count(distinct witness(guess, text_hash, document_number)) as frequency,
        least(count(distinct document_number), frequency) as documents,
        arg_max(cues, (score, hash(cues))) filter (not is_twin) as cues,
        arg_max(pattern, (score, hash(cues))) filter (not is_twin) = 'passive' as is_passive,
        bool_or(is_twin) as has_twin
    from relation_extractions
    where is_verb
    group by relation, subject, object
)

select
    relation,
    subject,
    object,
    is_passive,
    concat_ws(
        '|',
        cues,
        cue(has_twin, 'a noun says the same'),
        at_least(frequency, [2, 3, 5], 'in # or more sentences'),
        at_least(documents, [2], 'in # or more documents')
    ) as cues
from counted
where counted.cues is not null;
