-- An instance and a head noun, with what the text says of it under any label that ends so.
select
    instance,
    head,
    count(distinct witness(guess, text_hash, document_number))
    + coalesce(max(imported_frequency), 0) as sentences,
    least(count(distinct document_number), count(distinct text_hash)) as documents,
    count(distinct pattern) as patterns,
    coalesce(min(instance_is_left) != max(instance_is_left), false) as has_both_sides,
    coalesce(arg_max(sort, (score, sort)), 'common') as sort,
    max(score) as best_score,
    count(distinct text_hash) filter (score >= 1) as clear_sentences
from class_readings
group by instance, head;
