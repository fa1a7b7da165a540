-- The best reading for an instance and a label in a sentence, at about even odds or better.
with kept as (
    select named_pairs.* from named_pairs
    left join attached using (sentence_id, pattern, list_word)
    where
        coalesce(attached.label_word = named_pairs.label_word, true)
        and named_pairs.score >= -0.5
        and letters_of(named_pairs.instance) != letters_of(named_pairs.label)
),

spelled as (
    select
        label,
        first_value(label)
            over (partition by letters_of(label) order by count(*) desc, label)
            as usual
    from kept
    group by label
)

select kept.* exclude (list_word) replace (spelled.usual as label)
from kept
inner join spelled using (label)
qualify
    row_number() over (
        partition by sentence_id, first_word, last_word, spelled.usual
        order by score desc, pattern asc, label_word asc, said_score desc, names_score desc
    ) = 1;
