-- The best reading for an instance and a label in a sentence, at about even odds or better.
with labels as (
    select
        label,
        hash(letters_of(label)) as letters_id
    from (select distinct label from named_pairs)
),

kept as materialized (
    select
        named_pairs.*,
        labels.letters_id,
        hash(sentence_id, first_word, last_word, labels.letters_id) as place
    from named_pairs
    left join attached using (sentence_id, pattern, list_word)
    inner join labels using (label)
    where
        coalesce(attached.label_word = named_pairs.label_word, true)
        and named_pairs.score >= -0.5
        and hash(letters_of(named_pairs.instance)) != labels.letters_id
),

spelled as (
    select
        letters_id,
        arg_min(label, (-times, label)) as usual,
        noun_key(usual) as noun_key
    from (
        select
            letters_id,
            label,
            count(*) as times
        from kept
        group by all
    )
    group by letters_id
),

contested as materialized (
    select place from kept
    group by place
    having count(*) > 1
),

best as (
    select * from kept
    anti join contested using (place)
    union all
    select * from kept
    semi join contested using (place)
    qualify
        row_number() over (
            partition by place
            order by score desc, pattern asc, label_word asc, said_score desc, names_score desc
        ) = 1
)

select
    best.* exclude (list_word, letters_id, place, alias, guess) replace (spelled.usual as label),
    spelled.noun_key,
    unless_same(alias, instance) as other_alias,
    short_guess(guess, instance) as short_guess
from best
inner join spelled using (letters_id)
order by noun_key, instance;
